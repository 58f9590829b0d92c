import * as z from 'zod';
import { NO_DETAILS } from '../details.js';
import { rulingsSchema } from '../ruling.js';
import { choice, choiceSchema } from './choice/kind.js';
import { gaps, gapsSchema } from './gaps/kind.js';
import type { AskedKind, Kind } from './kind.js';
import { matching, matchingSchema } from './matching/kind.js';
import { multiple, multipleSchema } from './multiple/kind.js';
import { numeric, numericSchema } from './numeric/kind.js';
import { ordering, orderingSchema } from './ordering/kind.js';
import { shortAnswer, shortAnswerSchema } from './short-answer/kind.js';
import { trueFalse, trueFalseSchema } from './true-false/kind.js';

const ASKED_SCHEMAS = [
  choiceSchema,
  shortAnswerSchema,
  numericSchema,
  multipleSchema,
  matchingSchema,
  orderingSchema,
  gapsSchema,
] as const;
const ASKED_KINDS = { choice, 'short-answer': shortAnswer, numeric, multiple, matching, ordering, gaps };
/** In the order in which the editor offers them. */
const KINDS = {
  choice,
  'true-false': trueFalse,
  'short-answer': shortAnswer,
  numeric,
  multiple,
  matching,
  ordering,
  gaps,
};

export const questionSchema = z.discriminatedUnion('kind', [...ASKED_SCHEMAS, trueFalseSchema]);
export type Question = z.infer<typeof questionSchema>;
export type KindName = Question['kind'];

export const KIND_NAMES: KindName[] = Object.values(KINDS).map((kind) => kind.blank(NO_DETAILS).kind);

const askedSchema = z.discriminatedUnion('kind', ASKED_SCHEMAS);
type Asked = z.infer<typeof askedSchema>;

/** A question as a match keeps it: a copy in the order shown, with the key by which a player's history knows it. */
export const dealtSchema = askedSchema.and(z.object({ key: z.string(), rulings: rulingsSchema.optional() }));
export type Dealt = z.infer<typeof dealtSchema>;

/** A dealt question without its answer. */
export type Shown = ReturnType<(typeof ASKED_KINDS)[Asked['kind']]['show']>;

export function kindOf({ kind }: { kind: KindName }): Kind<Question, Asked> {
  return KINDS[kind];
}

export function askedKindOf({ kind }: Asked | Shown): AskedKind<Asked, Shown> {
  return ASKED_KINDS[kind];
}
