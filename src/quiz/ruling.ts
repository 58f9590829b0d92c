import * as z from 'zod';
import type { Form } from '../lib/form.js';
import { Refusal } from '../lib/refusal.js';
import { messages } from './messages.js';

/** A wrong typed answer starts `hidden` from the class. The teacher may have it `shown`, or `accepted` as right. */
const STANDINGS = ['hidden', 'shown', 'accepted'] as const;
export type Standing = (typeof STANDINGS)[number];

/** What the teacher has decided about the texts typed into a question. `text` is in the form in which it is compared. */
export const rulingsSchema = z.array(z.object({ part: z.int(), text: z.string(), standing: z.enum(STANDINGS) }));

/** A teacher's decision on one text, typed into one part of the question that has this key. */
export class Ruling {
  readonly key: string;
  readonly part: number;
  readonly text: string;
  readonly standing: Standing;

  constructor(key: string, part: number, text: string, standing: Standing) {
    this.key = key;
    this.part = part;
    this.text = text;
    this.standing = standing;
  }
}

/** A button posts `ruling` as the standing, the part and the text, with a space between them. */
export function readRuling(form: Form): Ruling | Refusal {
  const [, named, part, text] = /^(\w+) (\d{1,3}) (.+)$/s.exec(form.text('ruling')) ?? [];
  const standing = STANDINGS.find((one) => one === named);
  if (!standing || text === undefined) return new Refusal(messages.say('badRuling'));
  return new Ruling(form.text('key'), Number(part), text, standing);
}
