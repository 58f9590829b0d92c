import type { Socket } from 'node:net';
import * as z from 'zod';
import { CommandError } from '../../lib/command-error.js';
import { logToStderr } from '../../lib/log.js';
import { readOnly, realDisk } from '../../store/disk.js';
import { DataFolderError, errorCode, WriteError } from '../../store/errors.js';
import { connectToHolder, lockFolder } from '../../store/folder-lock.js';
import { identify } from '../../store/identity.js';
import { openRecreo, type Recreo } from '../recreo.js';
import { type AdminCommand, adminCommandSchema, runAdminCommand } from './admin-commands.js';
import { asMessage, readMessage } from './socket-message.js';

const requestSchema = z.object({ secret: z.string(), command: adminCommandSchema });
const answerSchema = z.object({ ok: z.boolean(), text: z.string() });

/** The site's secret proves that the caller can read the data folder. */
async function answer(recreo: Recreo, request: string): Promise<z.infer<typeof answerSchema>> {
  try {
    const { secret, command } = requestSchema.parse(JSON.parse(request));
    if (secret !== recreo.services.sessions.secret)
      return { ok: false, text: 'The running server refused the command.' };
    return { ok: true, text: await runAdminCommand(recreo, command) };
  } catch (error) {
    return { ok: false, text: error instanceof Error ? error.message : String(error) };
  }
}

function receiveAdminCommand(opening: Promise<Recreo>, socket: Socket): void {
  Promise.all([opening, readMessage(socket)])
    .then(async ([recreo, request]) => socket.end(asMessage(await answer(recreo, request))))
    .catch(() => socket.destroy());
}

/** Locks a data folder and opens the site on it. Until it is released, it also runs other processes' admin commands. */
export async function holdFolder(
  folder: string,
  trustProxy?: string,
): Promise<{ recreo: Recreo; release(): Promise<void> }> {
  const lock = await lockFolder(folder);
  const opening = openRecreo({ folder, log: logToStderr, trustProxy });
  lock.on('connection', (socket: Socket) => receiveAdminCommand(opening, socket));
  try {
    const recreo = await opening;
    return { recreo, release: () => recreo.services.close().finally(() => lock.close()) };
  } catch (error) {
    lock.close();
    const code = errorCode(error instanceof WriteError ? error.cause : error);
    throw code ? new DataFolderError(`Cannot use the data folder ${folder} (${code}). Choose one with --data.`) : error;
  }
}

/** Runs a command in the process that holds the folder. Returns null if none does. */
export async function askHolder(folder: string, command: AdminCommand): Promise<string | null> {
  const holder = await connectToHolder(folder);
  if (!holder) return null;
  const answered = readMessage(holder);
  try {
    const secret = await identify({ folder, disk: readOnly(realDisk), log: () => undefined });
    holder.write(asMessage({ secret, command }));
    // A server of Recreo 1.0 answers only once this half is closed. On Windows that would close both.
    if (process.platform !== 'win32') holder.end();
    const message = await answered;
    if (message === '') throw new CommandError('The running Recreo stopped before it answered. Run the command again.');
    const reply = answerSchema.parse(JSON.parse(message));
    if (!reply.ok) throw new CommandError(reply.text);
    return reply.text;
  } finally {
    holder.destroy();
  }
}

/** Runs a command in the server that holds the folder, or here if none does. */
export async function sendAdminCommand(folder: string, command: AdminCommand): Promise<string> {
  const text = await askHolder(folder, command);
  if (text !== null) return text;
  const { recreo, release } = await holdFolder(folder);
  return runAdminCommand(recreo, command).finally(release);
}
