import type { Phrase } from '../../lib/i18n/catalogue.js';
import { readWholeNumber } from '../../lib/i18n/read-number.js';
import { Refusal } from '../../lib/refusal.js';
import { messages } from './messages.js';

/** One option of the site. The teacher's page and `recreo settings` are both built from these. */
export interface Setting<Value extends string | number = string | number> {
  key: string;
  label: Phrase;
  hint?: Phrase;
  fallback: Value;
  /** Null for what is typed. */
  options: { value: string; label: Phrase }[] | null;
  read(typed: string): Value | Refusal;
}

export function numberSetting(
  key: string,
  label: Phrase,
  fallback: number,
  least: number,
  most: number,
): Setting<number> {
  const read = (typed: string): number | Refusal => {
    const number = readWholeNumber(typed);
    if (number !== null && number >= least && number <= most) return number;
    return new Refusal(messages.say('outOfRange', { least, most }), key);
  };
  return { key, label, fallback, options: null, read };
}

export function choiceSetting<const Value extends string>(
  key: string,
  label: Phrase,
  fallback: Value,
  options: { value: Value; label: Phrase }[],
): Setting<Value> {
  const values = options.map((option) => option.value);
  const read = (typed: string): Value | Refusal =>
    values.find((value) => value === typed) ??
    new Refusal(messages.say('notAnOption', { options: values.join(', ') }), key);
  return { key, label, fallback, options, read };
}

export function switchSetting(key: string, label: Phrase): Setting<'on' | 'off'> {
  return choiceSetting(key, label, 'on', [
    { value: 'on', label: messages.say('on') },
    { value: 'off', label: messages.say('off') },
  ]);
}

export const FREE_PLAY: Setting<'on' | 'off'> = switchSetting('free-play', messages.say('freePlay'));
export const KEEP_DAYS: Setting<number> = numberSetting('keep-days', messages.say('keepDays'), 365, 1, 3650);
