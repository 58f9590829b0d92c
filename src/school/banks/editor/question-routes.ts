import { Router } from 'express';
import { Refusal } from '../../../lib/refusal.js';
import { toTyped } from '../../../quiz/content/typed.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { KIND_NAMES } from '../../../quiz/kinds/index.js';
import { kindViewsOf } from '../../../quiz/kinds/views.js';
import { blankQuestion } from '../../../quiz/question.js';
import { Problem } from '../../../web/http/problem.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import type { Visit } from '../../../web/http/visit.js';
import { idOfForm } from '../../../web/matches/new-match.js';
import type { Screen } from '../../../web/render/screen.js';
import type { Banks } from '../banks.js';
import { withAdded, withChanged, without } from '../contents.js';
import type { Bank } from '../teachers-banks.js';
import type { EditorServices } from './bank-route.js';
import { BANK, bankPath, bankRoute, withQuery } from './bank-route.js';
import { messages } from './messages.js';
import { listPath, listPosition } from './present-bank.js';
import { levelOptions, pagesOf } from './present-question.js';
import { keepPicture, readQuestion } from './question-form.js';
import { banksTab, views } from './views.js';

const QUESTION = `${BANK}/questions/:question`;

/** A question that is being edited, or with no id, added. */
interface Subject {
  id: number | null;
  question: Question;
}

async function subjectOf(visit: Visit, bank: Bank, banks: Banks): Promise<Subject | undefined> {
  const asked = visit.param('question');
  if (asked === 'new') return { id: null, question: blankQuestion(visit.query.oneOf('kind', KIND_NAMES) ?? 'choice') };
  return (await banks.teachers.contentsOf(bank.id)).entries.find(({ id }) => String(id) === asked);
}

function editorScreen(visit: Visit, bank: Bank, { id, question }: Subject, pictureFile: string | null): Screen {
  const { query, language } = visit;
  const path = `${bankPath(bank.id)}/questions/${id ?? 'new'}`;
  const action = withQuery(path, id === null ? { kind: question.kind } : listPosition(query));
  const editor = kindViewsOf(question);
  const title = id === null ? editor.labels.add : messages.say('editQuestion');
  const stage = views.template('editor', {
    title,
    bankName: bank.name,
    action,
    backPath: listPath(bank, query),
    deletePath: id === null ? null : withQuery(`${path}/delete`, listPosition(query)),
    wasAdded: query.has('added'),
    question,
    pictureFile,
    typed: {
      text: toTyped(editor.typedText?.(question) ?? question.text),
      explanation: toTyped(question.explanation ?? ''),
    },
    textLabel: editor.labels.text,
    fields: editor.editing(question),
    levels: levelOptions(language),
  });
  return banksTab({ title, path: action, stage });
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
  if (form.has('another')) return withQuery(`${bankPath(bank.id)}/questions/new`, { kind: question.kind, added: 1 });
  const { entries } = await banks.teachers.contentsOf(bank.id);
  return withQuery(bankPath(bank.id), { page: pagesOf(entries).length, done: 'saved' });
}

async function save(visit: Visit, bank: Bank, { banks }: EditorServices): Promise<void> {
  const { form } = visit;
  const known = await subjectOf(visit, bank, banks);
  const subject = known ?? { id: null, question: blankQuestion(form.oneOf('kind', KIND_NAMES) ?? 'choice') };
  const file = await keepPicture(visit, banks.pictures);
  if (file instanceof Refusal)
    return refuse(visit, editorScreen(visit, bank, subject, form.text('kept-picture') || null), file);
  const sendBack = (refusal: Refusal): void => refuse(visit, editorScreen(visit, bank, subject, file), refusal);
  // What was typed for a question that has since been deleted comes back as a new one.
  if (!known) return sendBack(new Refusal(messages.say('deletedMeanwhile')));
  const question = readQuestion(form, subject.question.kind, file);
  if (question instanceof Refusal) return sendBack(question);
  const { id } = subject;
  const refusal = await banks.teachers.edit(bank.id, (contents) =>
    id === null
      ? withAdded(contents, visit.sign(`${idOfForm(visit)} ${file}`), [question])
      : withChanged(contents, [id], () => question),
  );
  if (refusal) sendBack(refusal);
  else redirect(visit, await pathAfterSaving(visit, bank, subject, banks));
}

async function remove(visit: Visit, bank: Bank, { banks }: EditorServices): Promise<void> {
  await banks.teachers.edit(bank.id, (contents) => without(contents, Number(visit.param('question'))));
  redirect(visit, listPath(bank, visit.query, { done: 'deleted' }));
}

export function questionRoutes(services: EditorServices): Router {
  return Router()
    .get(QUESTION, bankRoute(services, showEditor))
    .post(QUESTION, bankRoute(services, save))
    .post(`${QUESTION}/delete`, bankRoute(services, remove));
}
