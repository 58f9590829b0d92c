import { Router } from 'express';
import { Refusal } from '../../../lib/refusal.js';
import { Problem } from '../../../web/http/problem.js';
import { redirect, sendBack, show } from '../../../web/http/reply.js';
import type { Visit } from '../../../web/http/visit.js';
import { idOfForm } from '../../../web/matches/new-match.js';
import type { Banks } from '../banks.js';
import { questionsOf, withAdded, withChanged, without } from '../contents.js';
import type { Bank } from '../teachers-banks.js';
import { BANK, bankPath, bankRoute, type EditorServices, withQuery } from './bank-route.js';
import { messages } from './messages.js';
import { listPath } from './present-bank.js';
import { editorScreen, rehearsalOf, type Subject } from './present-editor.js';
import { pagesOf } from './present-question.js';
import { readQuestion } from './question-form.js';
import { keepPicture, picturesRefusal, withFurtherPicture } from './question-pictures.js';
import { readStarter, starterName } from './starters.js';
import type { Rehearsal } from './views.js';

const QUESTION = `${BANK}/questions/:question`;

async function subjectOf(visit: Visit, bank: Bank, banks: Banks): Promise<Subject | undefined> {
  const asked = visit.param('question');
  if (asked === 'new') return { id: null, question: readStarter(visit.query) };
  return (await banks.teachers.contentsOf(bank.id)).entries.find(({ id }) => String(id) === asked);
}

async function showEditor(visit: Visit, bank: Bank, { banks }: EditorServices): Promise<void> {
  const subject = await subjectOf(visit, bank, banks);
  if (!subject) throw new Problem(404, messages.say('questionGone'));
  show(visit, editorScreen(visit, bank, subject, subject.question.picture?.file ?? null));
}

async function pathAfterSaving(
  { form, query }: Visit,
  bank: Bank,
  { id, question }: Subject,
  banks: Banks,
): Promise<string> {
  if (id !== null) return listPath(bank, query, { done: 'saved' });
  if (form.has('another'))
    return withQuery(`${bankPath(bank.id)}/questions/new`, { kind: starterName(question), added: 1 });
  const { entries } = await banks.teachers.contentsOf(bank.id);
  return withQuery(bankPath(bank.id), { page: pagesOf(entries).length, done: 'saved' });
}

/** The editor's form also comes back unsaved: with a preview, with more rows, or with a picture put in. */
async function save(visit: Visit, bank: Bank, { banks }: EditorServices): Promise<void> {
  const known = await subjectOf(visit, bank, banks);
  const subject = known ?? { id: null, question: readStarter(visit.form) };
  const { id, question: before } = subject;
  const further = await withFurtherPicture(visit.form, before, banks.pictures);
  if (!(further instanceof Refusal)) visit.form = further;
  const { form } = visit;
  const kept = await keepPicture(form, banks.pictures);
  const file = kept instanceof Refusal ? form.text('kept-picture') || null : kept;
  const back = (refusals: Refusal[], rehearsal?: Rehearsal): void =>
    sendBack(visit, editorScreen(visit, bank, subject, file, rehearsal), refusals);

  const badUploads = [kept, further].filter((upload) => upload instanceof Refusal);
  if (badUploads.length > 0) return back(badUploads);
  // What was typed for a question that has since been deleted comes back as a new one.
  if (!known) return back([new Refusal(messages.say('deletedMeanwhile'))]);
  if (form.has('more') || form.has('add-picture')) return back([]);
  const question = readQuestion(form, before, file);
  if (question instanceof Refusal) return back([question]);
  const badPicture = await picturesRefusal(form, before, banks.pictures);
  if (badPicture) return back([badPicture]);
  if (form.has('preview')) {
    const others = questionsOf(without(await banks.teachers.contentsOf(bank.id), id === null ? [] : [id]));
    return back([], rehearsalOf(visit, bank, question, others));
  }
  const refusal = await banks.teachers.edit(bank.id, (contents) =>
    id === null
      ? withAdded(contents, visit.sign(`${idOfForm(visit)} ${file}`), [question])
      : withChanged(contents, [id], () => question),
  );
  if (refusal) back([refusal]);
  else redirect(visit, await pathAfterSaving(visit, bank, subject, banks));
}

async function remove(visit: Visit, bank: Bank, { banks }: EditorServices): Promise<void> {
  await banks.teachers.edit(bank.id, (contents) => without(contents, [Number(visit.param('question'))]));
  redirect(visit, listPath(bank, visit.query, { done: 'deleted' }));
}

export function questionRoutes(services: EditorServices): Router {
  return Router()
    .get(QUESTION, bankRoute(services, showEditor))
    .post(QUESTION, bankRoute(services, save))
    .post(`${QUESTION}/delete`, bankRoute(services, remove));
}
