import { networkInterfaces } from 'node:os';

const VIRTUAL: RegExp =
  /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale|zt|bridge)|virtual|vmware|vethernet|vpn/i;

/** The Express setting that `serve` enables when --host keeps other computers out. */
export const LOCAL_ONLY = 'local only';

export function isLoopback(hostname: string): boolean {
  return /^(localhost|.*\.localhost|127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[?::1?\]?)$/i.test(hostname);
}

let listed: { addresses: string[]; at: number } | undefined;

/** This computer's IPv4 addresses, with the one that pupils can most likely reach first. */
export function networkAddresses(): string[] {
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
