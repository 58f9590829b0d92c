import { pipeline } from 'node:stream/promises';
import { Router } from 'express';
import { formatDate } from '../../lib/i18n/format.js';
import type { Language } from '../../lib/i18n/language.js';
import { packBackup } from '../../store/backup.js';
import { dateInName } from '../../store/backup-names.js';
import { BACKUPS_KEPT, type DailyBackups } from '../../store/daily-backups.js';
import { errorCode } from '../../store/errors.js';
import type { Store } from '../../store/store.js';
import { Problem } from '../../web/http/problem.js';
import type { Visit } from '../../web/http/visit.js';
import type { Auth } from './auth.js';
import { messages } from './messages.js';
import type { Teacher, Teachers } from './teachers.js';
import type { BackupsCard } from './views.js';

export async function presentBackups(backups: DailyBackups, language: Language): Promise<BackupsCard> {
  const madeAt = await backups.latestMadeAt();
  return { kept: BACKUPS_KEPT, latest: madeAt === null ? null : formatDate(madeAt, language) };
}

export function backupRoutes({ auth, teachers, store }: { auth: Auth; teachers: Teachers; store: Store }): Router {
  /** It is packed as it is sent, so it is up to date and needs no room on the disk. */
  async function download({ response }: Visit, teacher: Teacher): Promise<void> {
    if (!(await teachers.isFirst(teacher))) throw new Problem(403, messages.say('backupFirstOnly'));
    response.attachment(`recreo-${dateInName(Date.now())}.backup`).set('Cache-Control', 'no-store');
    await pipeline(packBackup(store.snapshot()), response).catch((error: unknown) => {
      // A download that the teacher cancels is no fault.
      if (errorCode(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    });
  }

  return Router().get('/teacher/backup', auth.route(download));
}
