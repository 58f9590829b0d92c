import { networkAdapters } from './adapters.js';

/** The Express setting in which `serve` puts the address that it listens on. */
export const LISTENING_ON = 'listening on';

/** The Express setting that holds a function, which returns the address that a teacher has chosen, or ''. */
export const CHOSEN_ADDRESS = 'chosen address';

const EVERY_INTERFACE: string[] = ['', '0.0.0.0', '::'];

export function isEveryInterface(host: string): boolean {
  return EVERY_INTERFACE.includes(host);
}

/** A chosen address is either a whole origin, or one of this computer's IP addresses. */
export function isPublic(chosen: string): boolean {
  return chosen.includes('://');
}

/** An address as it stands in a URL, where an IPv6 one needs brackets. */
export function urlHostOf(address: string): string {
  return address.includes(':') ? `[${address}]` : address;
}

/** The hosts by which other computers reach a server that listens on `host`: the chosen one, then the likeliest. */
export function reachableHosts(host = '', chosen = ''): string[] {
  if (!isEveryInterface(host)) return isLoopback(host) ? [] : [urlHostOf(host)];
  return networkAdapters()
    .map(({ address }) => address)
    .sort((one, other) => Number(other === chosen) - Number(one === chosen));
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|.*\.localhost|127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[?::1?\]?)$/i.test(hostname);
}
