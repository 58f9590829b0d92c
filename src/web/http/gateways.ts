import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/*
 * The routers of this computer's default routes, read from the system's own table, so that no packet is sent. Asking
 * which way a packet would go gives a worse answer: many VPNs draw all traffic with two wider routes of their own, and
 * leave the default one to the real network.
 */

type Table = 'linux' | 'win32' | 'bsd';

/** Only numbers are matched, since Windows translates the words around them. */
const DEFAULT_ROUTE: Record<Table, RegExp> = {
  linux: /^\S+\s+0{8}\s+([\dA-F]{8})\s+\w+\s+\d+\s+\d+\s+(\d+)\s+0{8}\s/gm,
  win32: /^\s*0\.0\.0\.0 +0\.0\.0\.0 +([\d.]+) +[\d.]+ +(\d+)\s*$/gm,
  bsd: /^default +(\d+\.[\d.]+) /gm,
};

/** The preferred route's comes first. */
export function gatewaysIn(text: string, table: Table): string[] {
  return [...text.matchAll(DEFAULT_ROUTE[table])]
    .sort(([, , metric = 0], [, , otherMetric = 0]) => Number(metric) - Number(otherMetric))
    .map(([, gateway = '']) => (table === 'linux' ? Buffer.from(gateway, 'hex').reverse().join('.') : gateway));
}

function outputOf(program: string, args: string[]): string {
  return execFileSync(program, args, { encoding: 'latin1', stdio: 'pipe', timeout: 3000, windowsHide: true });
}

/** None, if the system will not say. */
export function defaultGateways(): string[] {
  try {
    if (process.platform === 'linux') return gatewaysIn(readFileSync('/proc/net/route', 'latin1'), 'linux');
    if (process.platform !== 'win32') return gatewaysIn(outputOf('/usr/sbin/netstat', ['-rnf', 'inet']), 'bsd');
    const route = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'route.exe');
    return gatewaysIn(outputOf(route, ['print', '-4']), 'win32');
  } catch {
    return [];
  }
}
