import * as z from 'zod';
import { CommandError } from '../../lib/command-error.js';
import { terminalLanguage } from '../../lib/i18n/language.js';
import type { Settings } from '../../school/settings/settings.js';
import { writeBackup } from '../../store/backup.js';
import type { Recreo } from '../recreo.js';
import { messages } from './messages.js';

/** What a command can ask of the process that holds the data folder. */
export const adminCommandSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('settings'), assignments: z.array(z.string()) }),
  z.object({ name: z.literal('reset'), teacher: z.string() }),
  z.object({ name: z.literal('backup'), file: z.string() }),
  z.object({ name: z.literal('start-page') }),
]);
export type AdminCommand = z.infer<typeof adminCommandSchema>;

async function changeSettings(settings: Settings, assignments: string[]): Promise<string> {
  const typed = new Map<string, string>();
  for (const assignment of assignments) {
    const [key = '', value = ''] = assignment.split('=');
    if (!settings.all.some((setting) => setting.key === key)) {
      throw new CommandError(`There is no setting "${key}". Run "recreo settings" to list them.`);
    }
    typed.set(key, value);
  }
  const [refusal] = typed.size > 0 ? await settings.set(typed) : [];
  if (refusal) throw new CommandError(`${refusal.field}: ${refusal.reason.in('en')}`);
  return settings.all
    .map((setting) => `${`${setting.key}=${settings.get(setting)}`.padEnd(28)} ${setting.label.in('en')}`)
    .join('\n');
}

async function resetPassword({ services, localOrigin }: Recreo, name: string): Promise<string> {
  const teacher = await services.teachers.named(name);
  if (!teacher) {
    const names = (await services.teachers.all()).map((known) => known.name).join(', ');
    throw new CommandError(`No teacher is called "${name}". The teachers here are: ${names || 'none yet'}.`);
  }
  const path = await services.teachers.issueLink({ kind: 'reset', teacherId: teacher.id });
  const advice = messages.in(terminalLanguage())(localOrigin ? 'resetLink' : 'resetLinkLater', { name: teacher.name });
  return `${advice}\n${localOrigin ?? 'http://localhost:3000'}${path}`;
}

/** Where a teacher begins: a one-time link if the site has no teacher yet. */
export async function startPage({ services: { teachers }, localOrigin }: Recreo): Promise<string> {
  if (!localOrigin) throw new CommandError('Another Recreo is busy with this folder. Try again in a moment.');
  return localOrigin + ((await teachers.all()).length === 0 ? await teachers.issueLink({ kind: 'first' }) : '/teacher');
}

/** Returns what to print. */
export async function runAdminCommand(recreo: Recreo, command: AdminCommand): Promise<string> {
  if (command.name === 'backup') {
    const documents = await writeBackup(recreo.services.store.snapshot(), command.file);
    return messages.in(terminalLanguage())('backedUp', { documents, file: command.file });
  }
  if (command.name === 'start-page') return startPage(recreo);
  if (command.name === 'reset') return resetPassword(recreo, command.teacher);
  return changeSettings(recreo.services.settings, command.assignments);
}
