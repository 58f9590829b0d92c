import { pipeline } from 'node:stream/promises';
import { Router } from 'express';
import { SPREADSHEET_TYPE } from '../../../lib/spreadsheet.js';
import type { Visit } from '../../../web/http/visit.js';
import { questionsOf } from '../contents.js';
import { templateCsv, toCsv } from '../export/csv.js';
import { toGift } from '../export/gift.js';
import { toMoodleXml } from '../export/moodle-xml.js';
import type { Bank } from '../teachers-banks.js';
import { BANK, BANKS, bankRoute, type EditorServices } from './bank-route.js';
import { messages } from './messages.js';

const GIFT_TYPE = 'text/plain; charset=utf-8';
const XML_TYPE = 'application/xml; charset=utf-8';

function attachment({ response }: Visit, name: string, extension: string, type: string): Visit['response'] {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['recreo'];
  response.attachment(`${words.join('-')}.${extension}`);
  return response.set({ 'Content-Type': type, 'Cache-Control': 'no-store' });
}

function sendTemplate(visit: Visit): void {
  attachment(visit, messages.in(visit.language)('templateName'), 'csv', SPREADSHEET_TYPE).end(
    templateCsv(visit.language),
  );
}

async function sendCsv(visit: Visit, bank: Bank, { banks }: EditorServices): Promise<void> {
  const questions = questionsOf(await banks.teachers.contentsOf(bank.id));
  attachment(visit, bank.name, 'csv', SPREADSHEET_TYPE).end(toCsv(questions, visit.language, bank.language));
}

async function sendGift(visit: Visit, bank: Bank, { banks }: EditorServices): Promise<void> {
  const questions = questionsOf(await banks.teachers.contentsOf(bank.id));
  attachment(visit, bank.name, 'gift.txt', GIFT_TYPE).end(toGift(questions, visit.language));
}

/** A bank's pictures can run to many megabytes, so the file is sent as it is written. */
async function sendXml(visit: Visit, bank: Bank, { banks }: EditorServices): Promise<void> {
  const questions = questionsOf(await banks.teachers.contentsOf(bank.id));
  const pieces = toMoodleXml(questions, visit.language, (file) => banks.pictures.read(file));
  const response = attachment(visit, bank.name, 'xml', XML_TYPE);
  await pipeline(pieces, response).catch((error: NodeJS.ErrnoException) => {
    // A download that the teacher cancels is no fault.
    if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}

export function downloadRoutes(services: EditorServices): Router {
  const { auth } = services;
  return Router()
    .get(`${BANKS}/template.csv`, auth.route(sendTemplate))
    .get(`${BANK}/export.csv`, bankRoute(services, sendCsv))
    .get(`${BANK}/export.xml`, bankRoute(services, sendXml))
    .get(`${BANK}/export.gift`, bankRoute(services, sendGift));
}
