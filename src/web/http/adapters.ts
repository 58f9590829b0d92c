import { BlockList } from 'node:net';
import { networkInterfaces } from 'node:os';
import { defaultGateways } from './gateways.js';

/** One IPv4 address of this computer. */
export interface Adapter {
  name: string;
  address: string;
  mac: string;
  cidr: string | null;
}

/*
 * Windows calls many of these "Ethernet 2", so they are also known by the hardware addresses that their makers use:
 * OpenVPN, Cisco, GlobalProtect and Fortinet; then VirtualBox, VMware and Hyper-V.
 */
const TUNNEL_NAME: RegExp = /^(utun|tun|tap|wg|tailscale|zt)|vpn|wireguard|zerotier|hamachi/i;
const TUNNEL_MAC: RegExp = /^(00:ff|00:05:9a:3c|02:50:41|00:09:0f)/;
const VIRTUAL_NAME: RegExp = /^(docker|br-|veth|virbr|vmnet|vbox|bridge)|virtual|vmware/i;
const VIRTUAL_MAC: RegExp = /^(0a:00:27|00:50:56:c0|00:15:5d|00:00:00:00:00:00)/;
const VIRTUALBOX_ADDRESS = '192.168.56.1';

function reaches({ address, cidr }: Adapter, gateway: string): boolean {
  const network = new BlockList();
  network.addSubnet(address, Number(cidr?.split('/')[1] ?? 32));
  return network.check(gateway);
}

/** How unlikely pupils are to reach an adapter. A bridge may hold the real network, so the default route outweighs it. */
function doubtOf(adapter: Adapter, gateways: string[]): number {
  const { name, address, mac } = adapter;
  if (TUNNEL_NAME.test(name) || TUNNEL_MAC.test(mac) || address.startsWith('169.254.')) return gateways.length + 2;
  const route = gateways.findIndex((gateway) => reaches(adapter, gateway));
  if (route >= 0) return route;
  return gateways.length + Number(VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || address === VIRTUALBOX_ADDRESS);
}

export function likeliestFirst(adapters: Adapter[], gateways: string[]): Adapter[] {
  return adapters.toSorted((one, other) => doubtOf(one, gateways) - doubtOf(other, gateways));
}

let listed: { adapters: Adapter[]; key: string; at: number } | undefined;

/** This computer's adapters, with the one that pupils can most likely reach first. */
export function networkAdapters(): Adapter[] {
  // Asking the system takes milliseconds on Windows, and a projector's page needs the answer after every move.
  if (listed && Math.abs(Date.now() - listed.at) <= 5000) return listed.adapters;
  const found = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address, mac, cidr }) => ({ name, address, mac, cidr })),
  );
  const key = JSON.stringify(found);
  // Reading the routes may start a program, so it is done only when there is a new choice to make.
  const adapters =
    key === listed?.key ? listed.adapters : likeliestFirst(found, found.length > 1 ? defaultGateways() : []);
  listed = { adapters, key, at: Date.now() };
  return adapters;
}
