import { type RequestHandler, Router } from 'express';
import { newId } from '../../../lib/ids.js';
import { Refusal } from '../../../lib/refusal.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { notFound, Problem } from '../../../web/http/problem.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Screen } from '../../../web/render/screen.js';
import type { Teacher } from '../../teachers/teachers.js';
import type { Banks } from '../banks.js';
import { withAdded } from '../contents.js';
import type { Draft } from '../drafts.js';
import { bundled } from '../import/bundle.js';
import { MOST_MEGABYTES } from '../import/limits.js';
import { type Reading, reasonIn } from '../import/reading.js';
import { readBankLanguage } from '../languages.js';
import { messages as bankMessages } from '../messages.js';
import { shrinkPicture } from '../shrink-picture.js';
import { bankPath, type EditorServices, IMPORT, LONGEST_NAME, readBankName, withQuery } from './bank-route.js';
import { changesReading, previewPath, readOptions } from './import-choices.js';
import { messages } from './messages.js';
import { draftPath, duplicatesIn, previewScreen } from './present-preview.js';
import { banksTab, views } from './views.js';

const DRAFT = `${IMPORT}/:draft`;

async function uploadScreen({ form, query }: Visit, teacher: Teacher, banks: Banks): Promise<Screen> {
  const bank = await banks.teachers.get(form.text('bank') || query.text('bank'));
  const into = bank?.ownerId === teacher.id ? bank : null;
  const stage = views.template('upload', { into, megabytes: MOST_MEGABYTES });
  return banksTab({ title: messages.say('import'), path: withQuery(IMPORT, { bank: into?.id ?? '' }), stage });
}

async function upload(visit: Visit, teacher: Teacher, banks: Banks): Promise<void> {
  const { form, language, ledTo } = visit;
  if (ledTo) return redirect(visit, ledTo);
  const files = form.uploadList('file');
  const [file] = files;
  const isPasted = form.text('text').trim() !== '';
  const sendBack = async (refusal: Refusal): Promise<void> =>
    refuse(visit, await uploadScreen(visit, teacher, banks), refusal);
  if (isPasted === Boolean(file))
    return sendBack(new Refusal(messages.say(file ? 'fileAndText' : 'nothingSent'), 'file'));
  if (form.hasTooLargeUpload) return sendBack(new Refusal(messages.say('tooLarge', { most: MOST_MEGABYTES }), 'file'));
  const id = newId();
  const { refusal } = await banks.drafts.start(
    id,
    teacher.id,
    file ? await bundled(files) : Buffer.from(form.text('text')),
  );
  if (refusal)
    return sendBack(
      new Refusal({ key: 'refusedFile', in: (reader) => reasonIn(refusal, reader) }, file ? 'file' : 'text'),
    );
  const stem = ((files.length === 1 && file?.name) || '').replace(/(\.gift)?\.\w{1,5}$/i, '').replaceAll('_', ' ');
  const name = excerptOf(stem, LONGEST_NAME) || messages.in(language)('defaultName');
  redirect(visit, withQuery(draftPath(id), { name, bank: form.text('bank') }));
}

/** A route of one import, for its owner, with the reading that the address asks for. Once saved, it leads to its bank. */
function draftRoute(
  { auth, banks }: EditorServices,
  handle: (visit: Visit, draft: Draft, reading: Reading, banks: Banks) => void | Promise<void>,
): RequestHandler {
  return auth.route(async (visit, teacher) => {
    const { drafts } = banks;
    const id = visit.param('draft');
    const isOwn = (await drafts.get(id))?.ownerId === teacher.id;
    const reading = isOwn ? await drafts.read(id, readOptions(visit.query)) : undefined;
    const draft = isOwn ? await drafts.get(id) : undefined;
    if (draft?.savedTo) return redirect(visit, visit.ledTo ?? bankPath(draft.savedTo));
    if (!draft || !reading) throw new Problem(404, messages.say('draftGone'));
    await handle(visit, draft, reading, banks);
  });
}

/** The bank that the questions went into. The draft's id marks the addition, so that a second "save" adds nothing. */
async function addToBank(
  { form }: Visit,
  { id, ownerId }: Draft,
  reading: Reading,
  questions: Question[],
  banks: Banks,
): Promise<string | Refusal> {
  const { teachers, pictures } = banks;
  if (reading.questions.length === 0) return new Refusal(messages.say('nothingToSave'));
  const chosen = form.text('bank');
  if (chosen && (await teachers.get(chosen))?.ownerId !== ownerId)
    return new Refusal(bankMessages.say('unknownBank'), 'bank');
  const name = chosen || readBankName(form.text('name'));
  if (name instanceof Refusal) return name;
  await pictures.keep(reading.pictures);
  const refusal = chosen
    ? await teachers.edit(chosen, (contents) => withAdded(contents, id, questions))
    : await teachers.create({ id, ownerId, name, language: readBankLanguage(form) }, questions);
  return refusal ?? (chosen || id);
}

async function save(visit: Visit, draft: Draft, reading: Reading, banks: Banks): Promise<void> {
  const { form, query } = visit;
  const isChanged = changesReading(form, query, reading.table);
  const destination = { name: form.text('name'), bank: form.text('bank'), 'bank-language': form.text('bank-language') };
  if (form.has('go')) {
    const choices = isChanged ? form : query.with(destination);
    return redirect(
      visit,
      previewPath(draftPath(draft.id), choices, Object.fromEntries(new URLSearchParams(form.text('go')))),
    );
  }
  // Nothing is saved that has not been previewed.
  if (form.has('read-again') || isChanged) {
    return redirect(visit, previewPath(draftPath(draft.id), form, { again: '1' }));
  }
  const leavesOut = form.text('duplicates') === 'leave-out';
  const isUnwarned = form.has('compared-with') && form.text('compared-with') !== destination.bank;
  const duplicates = await duplicatesIn(leavesOut || isUnwarned ? destination.bank : '', draft, reading, banks);
  // The teacher chose this bank after the page was drawn, and so has not yet been told what it already has.
  if (isUnwarned && duplicates.size > 0)
    return redirect(visit, previewPath(draftPath(draft.id), query.with(destination)));
  const questions = reading.questions.flatMap(({ question }) => (duplicates.has(question) ? [] : question));
  const bankId = await addToBank(visit, draft, reading, questions, banks);
  if (bankId instanceof Refusal) return refuse(visit, await previewScreen(visit, draft, reading, banks), bankId);
  await banks.drafts.finish(draft.id, bankId);
  redirect(visit, withQuery(bankPath(bankId), { done: 'imported', count: questions.length }));
}

async function sendPicture(visit: Visit, _draft: Draft, { pictures }: Reading): Promise<void> {
  const picture = pictures.find(({ file }) => file === visit.param('file'));
  const served = picture && (await shrinkPicture(picture.file, Buffer.from(picture.bytes)));
  if (!served) throw notFound();
  visit.response.type(served.extension).set('Cache-Control', 'no-store').end(served.bytes);
}

export function importRoutes(services: EditorServices): Router {
  const { auth, banks } = services;
  return Router()
    .get(
      IMPORT,
      auth.route(async (visit, teacher) => show(visit, await uploadScreen(visit, teacher, banks))),
    )
    .post(
      IMPORT,
      auth.route((visit, teacher) => upload(visit, teacher, banks)),
    )
    .get(
      DRAFT,
      draftRoute(services, async (visit, draft, reading) =>
        show(visit, await previewScreen(visit, draft, reading, banks)),
      ),
    )
    .post(DRAFT, draftRoute(services, save))
    .get(`${DRAFT}/pictures/:file`, draftRoute(services, sendPicture));
}
