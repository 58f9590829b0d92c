import { Router } from 'express';
import { SPREADSHEET_TYPE } from '../../../lib/spreadsheet.js';
import type { Visit } from '../../../web/http/visit.js';
import { questionsOf } from '../contents.js';
import { templateCsv, toCsv } from '../export/csv.js';
import { toGift } from '../export/gift.js';
import type { Bank } from '../teachers-banks.js';
import type { EditorServices } from './bank-route.js';
import { BANK, BANKS, bankRoute } from './bank-route.js';
import { messages } from './messages.js';

const GIFT_TYPE = 'text/plain; charset=utf-8';

function download({ response }: Visit, name: string, extension: string, type: string, body: Buffer | string): void {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['recreo'];
  response.attachment(`${words.join('-')}.${extension}`);
  response.set({ 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
}

function sendTemplate(visit: Visit): void {
  download(visit, messages.in(visit.language)('templateName'), 'csv', SPREADSHEET_TYPE, templateCsv(visit.language));
}

async function sendCsv(visit: Visit, bank: Bank, { banks }: EditorServices): Promise<void> {
  const questions = questionsOf(await banks.teachers.contentsOf(bank.id));
  download(visit, bank.name, 'csv', SPREADSHEET_TYPE, toCsv(questions, visit.language));
}

async function sendGift(visit: Visit, bank: Bank, { banks }: EditorServices): Promise<void> {
  const questions = questionsOf(await banks.teachers.contentsOf(bank.id));
  download(visit, bank.name, 'gift.txt', GIFT_TYPE, toGift(questions));
}

export function downloadRoutes(services: EditorServices): Router {
  const { auth } = services;
  return Router()
    .get(`${BANKS}/template.csv`, auth.route(sendTemplate))
    .get(`${BANK}/export.csv`, bankRoute(services, sendCsv))
    .get(`${BANK}/export.gift`, bankRoute(services, sendGift));
}
