import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { access, constants, mkdir, realpath, rm } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { DataFolderError, errorCode } from './errors.js';

/**
 * The lock is a local socket named after the folder. The system frees it when the process dies, so a crash never
 * leaves the folder locked, and other commands can reach the running server through it.
 */
async function addressOf(folder: string): Promise<string> {
  const digest = createHash('sha256').update(await realpath(folder));
  const name = `recreo-${digest.digest('hex').slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return process.platform === 'linux' ? `\0${name}` : `/tmp/${name}.sock`;
}

/** A connection to the process that holds the folder, or null if none does. */
export async function connectToHolder(folder: string): Promise<Socket | null> {
  try {
    const socket = connect({ path: await addressOf(folder), allowHalfOpen: true });
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED', 'ENOTDIR'].includes(errorCode(error))) return null;
    throw error;
  }
}

async function ensureWritable(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new DataFolderError(
      `Cannot write to the data folder ${folder} (${errorCode(error)}). Choose one with --data.`,
    );
  }
}

/** Holds the folder until the returned server is closed. */
export async function lockFolder(folder: string): Promise<Server> {
  await ensureWritable(folder);
  const address = await addressOf(folder);
  const locked = (): DataFolderError =>
    new DataFolderError(`The data folder ${folder} is locked: another Recreo is using it. Stop that one first.`);
  // Asking first is needed under Wine, which lets two processes listen on one pipe.
  const holder = await connectToHolder(folder);
  if (holder) {
    holder.destroy();
    throw locked();
  }
  // A socket file survives a crash. No process answered on it, so it is stale.
  if (address.startsWith('/')) await rm(address, { force: true });
  // A command that is waiting for an answer must not keep this process from ending.
  const lock = createServer({ allowHalfOpen: true }, (socket) => socket.unref().on('error', () => socket.destroy()));
  try {
    await once(lock.listen(address).unref(), 'listening');
  } catch (error) {
    throw errorCode(error) === 'EADDRINUSE' ? locked() : error;
  }
  return lock;
}
