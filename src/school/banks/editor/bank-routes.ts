import { Router } from 'express';
import { Refusal } from '../../../lib/refusal.js';
import { excerptOf } from '../../../quiz/fault.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import type { Visit } from '../../../web/http/visit.js';
import { idOfForm } from '../../../web/matches/new-match.js';
import type { Teacher } from '../../teachers/teachers.js';
import type { Banks } from '../banks.js';
import { questionsOf } from '../contents.js';
import { readBankLanguage } from '../languages.js';
import type { Bank } from '../teachers-banks.js';
import {
  BANK,
  BANKS,
  bankPath,
  bankRoute,
  type EditorServices,
  LONGEST_NAME,
  readBankName,
  withQuery,
} from './bank-route.js';
import { messages } from './messages.js';
import { bankScreen, banksScreen } from './present-bank.js';

async function create(visit: Visit, teacher: Teacher, banks: Banks): Promise<void> {
  const id = idOfForm(visit);
  const name = readBankName(visit.form.text('name'));
  const refusal = name instanceof Refusal ? name : await banks.teachers.create({ id, ownerId: teacher.id, name }, []);
  if (refusal) refuse(visit, await banksScreen(visit, teacher, banks), refusal);
  else redirect(visit, bankPath(id));
}

async function rename(visit: Visit, bank: Bank, services: EditorServices): Promise<void> {
  const name = readBankName(visit.form.text('name'));
  if (name instanceof Refusal) return refuse(visit, await bankScreen(visit, bank, services), name);
  await services.banks.teachers.set(bank.id, { name, language: readBankLanguage(visit.form) ?? bank.language });
  redirect(visit, bankPath(bank.id));
}

async function copy(visit: Visit, bank: Bank, services: EditorServices): Promise<void> {
  const { teachers } = services.banks;
  const id = idOfForm(visit);
  const name = excerptOf(messages.in(visit.language)('copyName', { name: bank.name }), LONGEST_NAME);
  const refusal = await teachers.create(
    { id, ownerId: bank.ownerId, name, language: bank.language },
    questionsOf(await teachers.contentsOf(bank.id)),
  );
  if (refusal) refuse(visit, await bankScreen(visit, bank, services), refusal);
  else redirect(visit, withQuery(bankPath(id), { done: 'copied' }));
}

async function offer(visit: Visit, bank: Bank, { banks }: EditorServices): Promise<void> {
  await banks.teachers.set(bank.id, { isOffered: visit.form.text('offered') === 'yes' });
  redirect(visit, bankPath(bank.id));
}

async function remove(visit: Visit, bank: Bank, { banks }: EditorServices): Promise<void> {
  await banks.teachers.delete(bank.id);
  redirect(visit, BANKS);
}

export function bankRoutes(services: EditorServices): Router {
  const { auth, banks } = services;
  return Router()
    .get(
      BANKS,
      auth.route(async (visit, teacher) => show(visit, await banksScreen(visit, teacher, banks))),
    )
    .post(
      BANKS,
      auth.route((visit, teacher) => create(visit, teacher, banks)),
    )
    .get(
      BANK,
      bankRoute(services, async (visit, bank) => show(visit, await bankScreen(visit, bank, services))),
    )
    .post(`${BANK}/rename`, bankRoute(services, rename))
    .post(`${BANK}/copy`, bankRoute(services, copy))
    .post(`${BANK}/offer`, bankRoute(services, offer))
    .post(`${BANK}/delete`, bankRoute(services, remove));
}
