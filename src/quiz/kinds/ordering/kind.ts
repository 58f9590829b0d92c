import * as z from 'zod';
import { type Random, shuffle } from '../../../engine/random.js';
import type { Form } from '../../../lib/form.js';
import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { itemAt } from '../../../lib/lists.js';
import { Refusal } from '../../../lib/refusal.js';
import { contentSchema, joinContent } from '../../content/content.js';
import { plainText } from '../../content/plain-text.js';
import { tidyContent } from '../../content/tidy.js';
import { type BankLanguage, detailsSchema, LONGEST, type ShownDetails, shownDetails } from '../../details.js';
import { QuestionFault, textFault } from '../../fault.js';
import { type AskedKind, type Part, partsOf, type Response, type Value } from '../kind.js';

export const messages = new Catalogue('kind-ordering');

const FEWEST_ITEMS = 2;
export const MOST_ITEMS = 20;

/** `items` stand in the right order. Dealing adds `shown`, their indexes in the order that the screen has them. */
export const orderingSchema = z.object({
  kind: z.literal('ordering'),
  ...detailsSchema.shape,
  items: z.array(contentSchema),
  shown: z.array(z.int()).optional(),
});
export type Ordering = z.infer<typeof orderingSchema>;
export type ShownOrdering = ShownDetails & Pick<Ordering, 'kind' | 'items'>;

function placesOf({ items, shown }: Ordering): number[] {
  return shown ?? [...items.keys()];
}

function faultOf({ items }: Ordering): QuestionFault | undefined {
  if (items.length < FEWEST_ITEMS || items.length > MOST_ITEMS || items.includes('')) {
    return new QuestionFault('item', messages.say('itemCount', { fewest: FEWEST_ITEMS, most: MOST_ITEMS }), 0);
  }
  return items.map((item, index) => textFault('item', item, LONGEST.option, index)).find(Boolean);
}

/** Three or more items are never shown in the right order. With two, that rule would give the answer away. */
function deal(question: Ordering, _language: BankLanguage, random: Random): Ordering {
  const order = shuffle([...question.items.keys()], random);
  const isSolved = order.length > FEWEST_ITEMS && order.every((index, place) => index === place);
  return { ...question, shown: isSolved ? [...order.slice(1), 0] : order };
}

/** The form numbers places from 1. */
function read({ items }: ShownOrdering, form: Form): Response | Refusal {
  const places = items.map((_, part) =>
    items.findIndex((_item, place) => String(place + 1) === form.list('part')[part]),
  );
  const faulty = places.findIndex((place, part) => place < 0 || places.indexOf(place) < part);
  return faulty < 0 ? places : new Refusal(messages.say('useEachOnce', { last: items.length }), `part-${faulty}`);
}

/** Items that read the same, such as a word twice in a sentence, may change places. */
function partsIn(question: Ordering): Part[] {
  const textAt = (place: Value): string => JSON.stringify(question.items[Number(place)]);
  return placesOf(question).map((right) => ({ isRight: (place) => textAt(place) === textAt(right) }));
}

function mark(question: Ordering, response: Response): number {
  const parts = partsIn(question);
  return parts.filter(({ isRight }, index) => isRight(partsOf(response)[index] ?? -1)).length / parts.length;
}

/** Items to put in order. The response lists the place, from 0, given to each item on the screen. */
export const ordering: AskedKind<Ordering, ShownOrdering> = {
  blank: (details) => ({ kind: 'ordering', ...details, items: [] }),
  cleaned: (question) => ({ ...question, items: question.items.map(tidyContent) }),
  faultOf,
  identity: ({ items }) => items,
  contents: ({ items }) => items,
  listAnswers: ({ items }) => [{ content: joinContent(items, ' → '), isRight: true }],
  summary: ({ items }) => ({ options: [], answer: items.map(plainText) }),
  deal,
  show: (question) => ({
    kind: 'ordering',
    ...shownDetails(question),
    items: placesOf(question).map((index) => itemAt(question.items, index)),
  }),
  options: () => [],
  read,
  mark,
  parts: partsIn,
  rightResponse: placesOf,
  inWords: ({ items }, response) =>
    joinContent(
      items.map((_, place) => itemAt(items, partsOf(response).indexOf(place))),
      ' → ',
    ),
};
