import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CommandError } from '../../lib/command-error.js';

/** A kind of computer, in npm's words. */
export interface System {
  os: 'win32' | 'linux' | 'darwin';
  cpu: string;
  libc?: 'glibc' | 'musl';
}

/** Processors by their numbers in Windows', Linux's and macOS's headers. */
const CPUS: Record<System['os'], Record<number, string>> = {
  win32: { 34404: 'x64', 43620: 'arm64', 332: 'ia32' },
  linux: { 62: 'x64', 183: 'arm64', 40: 'arm' },
  darwin: { 16777223: 'x64', 16777228: 'arm64' },
};
/** A whole Node is several times this. Debian's and Homebrew's are small programs that load the rest from elsewhere. */
const LEAST_BYTES = 20_000_000;

function headerOf(bytes: Buffer): [os: System['os'], cpu: number] | null {
  if (bytes.length < 4096) return null;
  if (bytes.toString('latin1', 0, 4) === '\x7fELF') return ['linux', bytes.readUInt16LE(18)];
  if (bytes.readUInt32LE(0) === 0xfeedfacf) return ['darwin', bytes.readUInt32LE(4)];
  const header = bytes.readUInt32LE(60);
  return bytes.toString('latin1', 0, 2) === 'MZ' && header < 4000 ? ['win32', bytes.readUInt16LE(header + 4)] : null;
}

/** Reads Node's program, and tells from its header which system it is for. */
export function readNode(file: string): { bytes: Buffer; system: System } {
  const refusal = (why: string): CommandError =>
    new CommandError(`${file} ${why}. Give --node the node.exe or bin/node of a download from https://nodejs.org.`);
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch {
    throw refusal('cannot be read as a file');
  }
  const [os, number = 0] = headerOf(bytes) ?? [];
  const cpu = os && CPUS[os][number];
  if (!os || !cpu) throw refusal('is not a program for one kind of Windows, Linux or macOS computer');
  if (bytes.length < LEAST_BYTES || !bytes.includes('NODE_OPTIONS')) throw refusal('is not the whole of Node.js');
  if (os !== 'linux') return { bytes, system: { os, cpu } };
  return { bytes, system: { os, cpu, libc: bytes.subarray(0, 4096).includes('ld-musl') ? 'musl' : 'glibc' } };
}

/** Node's licence, where its downloads and Linux's packages keep it. */
export function licenceBeside(file: string): string | undefined {
  const places = ['LICENSE', '../LICENSE', '../share/doc/node/LICENSE', '../share/doc/nodejs/copyright'];
  return places
    .map((place) => join(dirname(realpathSync(file)), place))
    .filter((path) => existsSync(path))
    .map((path) => readFileSync(path, 'utf8'))
    .find((text) => text.includes('Node.js'));
}
