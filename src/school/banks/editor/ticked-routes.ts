import { Router } from 'express';
import { Refusal } from '../../../lib/refusal.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import type { Visit } from '../../../web/http/visit.js';
import { idOfForm } from '../../../web/matches/new-match.js';
import type { Screen } from '../../../web/render/screen.js';
import { type Entry, once, withChanged, without } from '../contents.js';
import { messages as bankMessages } from '../messages.js';
import { DIRECTIONS, reordered } from '../order.js';
import type { Bank } from '../teachers-banks.js';
import { BANK, bankPath, bankRoute, type EditorServices, readBankName, withQuery } from './bank-route.js';
import { messages } from './messages.js';
import { bankScreen, listPath, listPosition } from './present-bank.js';
import { excerptOfQuestion, pagesOf } from './present-question.js';
import { readSharedDetail } from './question-form.js';
import { matching } from './search.js';
import { banksTab, views } from './views.js';

const NAMED_IN_CONFIRMATION = 10;

type Handler = (visit: Visit, bank: Bank, services: EditorServices, chosen: Entry[]) => Promise<void>;

function idsOf(entries: Entry[]): number[] {
  return entries.map(({ id }) => id);
}

/** The ticked questions, or all that match the search. `before` leaves out any added since the teacher was asked. */
async function chosenIn({ form, query }: Visit, entries: Entry[]): Promise<Entry[]> {
  const ticked = new Set(form.list('question'));
  if (form.text('scope') !== 'matching') return entries.filter(({ id }) => ticked.has(String(id)));
  const before = form.wholeNumber('before') ?? Number.POSITIVE_INFINITY;
  return (await matching(entries, query)).filter(({ id }) => id < before);
}

function withChosen(handle: Handler): Parameters<typeof bankRoute>[1] {
  return async (visit, bank, services) => {
    const chosen = await chosenIn(visit, (await services.banks.teachers.contentsOf(bank.id)).entries);
    if (chosen.length > 0) return handle(visit, bank, services, chosen);
    // A confirmed form that is sent again finds its questions gone.
    if (visit.form.has('before')) return redirect(visit, visit.ledTo ?? listPath(bank, visit.query, { done: 'gone' }));
    refuse(visit, await bankScreen(visit, bank, services), new Refusal(messages.say('noneChosen'), 'scope'));
  };
}

const setDetail: Handler = async (visit, bank, services, chosen) => {
  const detail = readSharedDetail(visit.form);
  if (detail instanceof Refusal) return refuse(visit, await bankScreen(visit, bank, services), detail);
  await services.banks.teachers.edit(bank.id, (contents) =>
    withChanged(contents, idsOf(chosen), (old) => ({ ...old, ...detail })),
  );
  redirect(visit, listPath(bank, visit.query, { done: 'changed', count: chosen.length }));
};

/** The list's form posts the ticks, and the page that starts a game, or the worksheet, takes them in its address. */
async function play(visit: Visit, bank: Bank, services: EditorServices): Promise<void> {
  const questions = visit.form.list('question').join();
  if (questions && visit.form.has('print'))
    return redirect(visit, withQuery(`${bankPath(bank.id)}/worksheet`, { questions }));
  if (questions) return redirect(visit, withQuery('/teacher/play', { bank: bank.id, questions }));
  refuse(
    visit,
    await bankScreen(visit, bank, services),
    new Refusal(messages.say(visit.form.has('print') ? 'tickToPrint' : 'tickToPlay')),
  );
}

/** The list comes back where the questions now stand, with their ticks, so that the next step is one press. */
const reorder: Handler = async (visit, bank, { banks }, chosen) => {
  const { form, query } = visit;
  const listNow = async (): Promise<Entry[]> => matching((await banks.teachers.contentsOf(bank.id)).entries, query);
  const direction = form.oneOf('to', DIRECTIONS);
  const [ids, listed] = [new Set(idsOf(chosen)), new Set(idsOf(await listNow()))];
  if (direction) {
    await banks.teachers.edit(bank.id, (contents) =>
      once(contents, idOfForm(visit), () => ({
        ...contents,
        entries: reordered(contents.entries, ids, listed, direction),
      })),
    );
  }
  const page = pagesOf(await listNow()).findIndex((entries) => entries.some(({ id }) => ids.has(id))) + 1;
  const ticked = form.text('scope') === 'matching' ? '' : [...ids].join('.');
  redirect(visit, `${listPath(bank, query, { page, ticked })}#question-${chosen[0]?.id}`);
};

async function confirmScreen(
  { form, query, language }: Visit,
  bank: Bank,
  { banks }: EditorServices,
  chosen: Entry[],
  act: 'move' | 'remove',
): Promise<Screen> {
  const title = messages.say(act === 'move' ? 'moveTitle' : 'removeTitle', { count: chosen.length });
  const isMatching = form.text('scope') === 'matching';
  const others = (await banks.teachers.ownedBy(bank.ownerId)).filter(({ id }) => id !== bank.id);
  const stage = views.template('confirm', {
    title,
    action: withQuery(`${bankPath(bank.id)}/${act}`, listPosition(query)),
    backPath: listPath(bank, query, { ticked: isMatching ? '' : idsOf(chosen).join('.') }),
    bankName: bank.name,
    ticked: isMatching ? null : idsOf(chosen),
    before: form.wholeNumber('before') ?? (await banks.teachers.contentsOf(bank.id)).nextId,
    named: chosen.slice(0, NAMED_IN_CONFIRMATION).map(({ question }) => excerptOfQuestion(question, language)),
    unnamed: Math.max(0, chosen.length - NAMED_IN_CONFIRMATION),
    banks: act === 'move' ? others.map(({ id, name }) => ({ value: id, label: name })) : null,
  });
  return banksTab({ title, path: listPath(bank, query), stage });
}

const remove: Handler = async (visit, bank, services, chosen) => {
  if (!visit.form.has('before')) return show(visit, await confirmScreen(visit, bank, services, chosen, 'remove'));
  await services.banks.teachers.edit(bank.id, (contents) => without(contents, idsOf(chosen)));
  redirect(visit, listPath(bank, visit.query, { done: 'removed', count: chosen.length }));
};

/** The id of the bank that the form names. A new one is made here, empty. */
async function destinationOf(visit: Visit, from: Bank, { banks }: EditorServices): Promise<string | Refusal> {
  const { ownerId, language } = from;
  const chosen = visit.form.text('bank');
  if (chosen) {
    const isOwn = chosen !== from.id && (await banks.teachers.get(chosen))?.ownerId === ownerId;
    return isOwn ? chosen : new Refusal(bankMessages.say('unknownBank'), 'bank');
  }
  const name = readBankName(visit.form.text('name'));
  if (name instanceof Refusal) return name;
  const id = idOfForm(visit);
  return (await banks.teachers.create({ id, ownerId, name, language }, [])) ?? id;
}

const move: Handler = async (visit, bank, services, chosen) => {
  const screen = (): Promise<Screen> => confirmScreen(visit, bank, services, chosen, 'move');
  if (!visit.form.has('before')) return show(visit, await screen());
  const to = await destinationOf(visit, bank, services);
  if (to instanceof Refusal) return refuse(visit, await screen(), to);
  const refusal = await services.banks.teachers.move(bank.id, to, idsOf(chosen));
  if (refusal) refuse(visit, await screen(), refusal);
  else redirect(visit, listPath(bank, visit.query, { done: 'moved', count: chosen.length }));
};

/** The list is one form, and its buttons' fields say what to do, since a text browser ignores `formaction`. */
const fromList: Parameters<typeof bankRoute>[1] = (visit, bank, services) => {
  const { form } = visit;
  const act = form.oneOf('act', ['play', 'move', 'remove'] as const);
  if (act === 'play' || form.has('print')) return play(visit, bank, services);
  const handle = act ? { move, remove }[act] : form.has('to') ? reorder : setDetail;
  return withChosen(handle)(visit, bank, services);
};

/** What is done to many of a bank's questions at once. Moving and deleting first ask, on a page of their own. */
export function tickedRoutes(services: EditorServices): Router {
  return Router()
    .post(BANK, bankRoute(services, fromList))
    .post(`${BANK}/play`, bankRoute(services, play))
    .post(`${BANK}/reorder`, bankRoute(services, withChosen(reorder)))
    .post(`${BANK}/move`, bankRoute(services, withChosen(move)))
    .post(`${BANK}/remove`, bankRoute(services, withChosen(remove)));
}
