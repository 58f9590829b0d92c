import { networkInterfaces } from 'node:os';

const VIRTUAL: RegExp =
  /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale|zt|bridge)|virtual|vmware|vethernet|vpn/i;

/** The Express setting in which `serve` puts the address that it listens on. */
export const LISTENING_ON = 'listening on';

const EVERY_INTERFACE: string[] = ['', '0.0.0.0', '::'];

export function isEveryInterface(host: string): boolean {
  return EVERY_INTERFACE.includes(host);
}

/** An address as it stands in a URL, where an IPv6 one needs brackets. */
export function urlHostOf(address: string): string {
  return address.includes(':') ? `[${address}]` : address;
}

/** The hosts by which other computers reach a server that listens on `host`, the likeliest first. */
export function reachableHosts(host = ''): string[] {
  if (isEveryInterface(host)) return networkAddresses();
  return isLoopback(host) ? [] : [urlHostOf(host)];
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|.*\.localhost|127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[?::1?\]?)$/i.test(hostname);
}

let listed: { addresses: string[]; at: number } | undefined;

/** This computer's IPv4 addresses, with the one that pupils can most likely reach first. */
function networkAddresses(): string[] {
  // Asking the system takes milliseconds on Windows, and a projector's page needs the answer after every move.
  if (!listed || Math.abs(Date.now() - listed.at) > 5000) listed = { addresses: listAddresses(), at: Date.now() };
  return listed.addresses;
}

function listAddresses(): string[] {
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, doubtful: VIRTUAL.test(name) || address.startsWith('169.254.') })),
    )
    .sort((one, other) => Number(one.doubtful) - Number(other.doubtful))
    .map(({ address }) => address);
}
