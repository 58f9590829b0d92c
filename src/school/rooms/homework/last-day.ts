import * as z from 'zod';
import { addDays, localDay } from '../../../lib/days.js';
import { formatDay } from '../../../lib/i18n/format.js';
import { Refusal } from '../../../lib/refusal.js';
import type { Visit } from '../../../web/http/visit.js';
import { messages } from './messages.js';

const MOST_DAYS_AHEAD = 366;
const USUAL_DAYS_AHEAD = 7;
const YEAR_FIRST: RegExp = /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/;
const DAY_FIRST: RegExp = /^(?<day>\d\d?)[-/.](?<month>\d\d?)[-/.](?<year>\d{4}|\d\d)$/;

/** A browser without a date picker sends whatever was typed, so 8/1/2027 and 8.1.27 are read too. */
function dayIn(typed: string): string | null {
  const { year = '', month = '', day = '' } = (YEAR_FIRST.exec(typed) ?? DAY_FIRST.exec(typed))?.groups ?? {};
  const written = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return z.iso.date().safeParse(written).data ?? null;
}

/** The form's `closes`. A refusal names today's date, since the fault may lie with the server's clock. */
export function readLastDay({ form, language }: Visit): string | Refusal {
  const today = localDay(Date.now());
  const day = dayIn(form.text('closes').replace(/\s/g, ''));
  if (day === null) return new Refusal(messages.say('notADate', { example: suggestedLastDay() }), 'closes');
  if (day >= today && day <= addDays(today, MOST_DAYS_AHEAD)) return day;
  return new Refusal(messages.say(day < today ? 'past' : 'tooFar', { today: formatDay(today, language) }), 'closes');
}

export function suggestedLastDay(): string {
  return addDays(localDay(Date.now()), USUAL_DAYS_AHEAD);
}
