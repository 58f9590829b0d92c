import { Router } from 'express';
import { Refusal } from '../../../lib/refusal.js';
import { excerptOf } from '../../../quiz/check.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import type { Visit } from '../../../web/http/visit.js';
import { idOfForm } from '../../../web/matches/new-match.js';
import { teacherRoute } from '../../teachers/signed-in.js';
import type { Teacher } from '../../teachers/teachers.js';
import { questionsOf, withChanged } from '../contents.js';
import type { Bank } from '../teachers-banks.js';
import { BANK, BANKS, bankPath, bankRoute, LONGEST_NAME, readBankName, withQuery } from './bank-route.js';
import { messages } from './messages.js';
import { bankScreen, banksScreen, listPath } from './present-bank.js';
import { readSharedDetail } from './question-form.js';
import { matching } from './search.js';

async function create(visit: Visit, teacher: Teacher): Promise<void> {
  const id = idOfForm(visit);
  const name = readBankName(visit.form.text('name'));
  const refusal =
    name instanceof Refusal ? name : await visit.site.banks.teachers.create({ id, ownerId: teacher.id, name }, []);
  if (refusal) refuse(visit, await banksScreen(visit, teacher), refusal);
  else redirect(visit, bankPath(id));
}

async function rename(visit: Visit, bank: Bank): Promise<void> {
  const name = readBankName(visit.form.text('name'));
  if (name instanceof Refusal) return refuse(visit, await bankScreen(visit, bank), name);
  await visit.site.banks.teachers.set(bank.id, { name });
  redirect(visit, bankPath(bank.id));
}

async function copy(visit: Visit, bank: Bank): Promise<void> {
  const { teachers } = visit.site.banks;
  const id = idOfForm(visit);
  const name = excerptOf(messages.in(visit.language)('copyName', { name: bank.name }), LONGEST_NAME);
  const refusal = await teachers.create(
    { id, ownerId: bank.ownerId, name },
    questionsOf(await teachers.contentsOf(bank.id)),
  );
  if (refusal) refuse(visit, await bankScreen(visit, bank), refusal);
  else redirect(visit, withQuery(bankPath(id), { done: 'copied' }));
}

async function offer(visit: Visit, bank: Bank): Promise<void> {
  await visit.site.banks.teachers.set(bank.id, { isOffered: visit.form.text('offered') === 'yes' });
  redirect(visit, bankPath(bank.id));
}

async function remove(visit: Visit, bank: Bank): Promise<void> {
  await visit.site.banks.teachers.delete(bank.id);
  redirect(visit, BANKS);
}

/** Sets a category or a level on the ticked questions, or on all that match the search. */
async function setOnMany(visit: Visit, bank: Bank): Promise<void> {
  const { form, query, site } = visit;
  const { entries } = await site.banks.teachers.contentsOf(bank.id);
  const ticked = new Set(form.list('question'));
  const chosen =
    form.text('scope') === 'matching'
      ? await matching(entries, query)
      : entries.filter(({ id }) => ticked.has(String(id)));
  const detail = chosen.length > 0 ? readSharedDetail(form) : new Refusal(messages.say('noneChosen'), 'scope');
  if (detail instanceof Refusal) return refuse(visit, await bankScreen(visit, bank), detail);
  const ids = chosen.map(({ id }) => id);
  await site.banks.teachers.edit(bank.id, (contents) => withChanged(contents, ids, (old) => ({ ...old, ...detail })));
  redirect(visit, listPath(bank, query, { done: 'changed', count: ids.length }));
}

export function bankRoutes(): Router {
  return Router()
    .get(
      BANKS,
      teacherRoute(async (visit, teacher) => show(visit, await banksScreen(visit, teacher))),
    )
    .post(BANKS, teacherRoute(create))
    .get(
      BANK,
      bankRoute(async (visit, bank) => show(visit, await bankScreen(visit, bank))),
    )
    .post(BANK, bankRoute(setOnMany))
    .post(`${BANK}/rename`, bankRoute(rename))
    .post(`${BANK}/copy`, bankRoute(copy))
    .post(`${BANK}/offer`, bankRoute(offer))
    .post(`${BANK}/delete`, bankRoute(remove));
}
