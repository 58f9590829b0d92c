import * as z from 'zod';
import { shuffle } from '../../../engine/random.js';
import type { Form } from '../../../lib/form.js';
import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { fold } from '../../../lib/i18n/text.js';
import { itemAt } from '../../../lib/lists.js';
import { Refusal } from '../../../lib/refusal.js';
import { type Content, contentSchema, joinContent } from '../../content/content.js';
import { plainText } from '../../content/plain-text.js';
import { clean, tidyContent } from '../../content/tidy.js';
import { detailsSchema, LONGEST, type ShownDetails, shownDetails } from '../../details.js';
import { QuestionFault, textFault } from '../../fault.js';
import { type AskedKind, partsOf, type Response, shareRight } from '../kind.js';

export const messages = new Catalogue('kind-matching');

const FEWEST_PAIRS = 2;
export const MOST_PAIRS = 20;

/** A `match` is chosen from a list, so it is plain text; two prompts may share one. `decoys` match no prompt. */
export const matchingSchema = z.object({
  kind: z.literal('matching'),
  ...detailsSchema.shape,
  pairs: z.array(z.object({ prompt: contentSchema, match: z.string() })),
  decoys: z.array(z.string()),
});
export type Matching = z.infer<typeof matchingSchema>;
export type ShownMatching = ShownDetails & { kind: 'matching'; prompts: Content[]; matches: string[] };

/** In alphabetical order, which says nothing of the pairs. Stored responses index it, so it ignores the locale. */
function matchesOf({ pairs, decoys }: Matching): string[] {
  const all = [...new Set([...pairs.map(({ match }) => match), ...decoys])].sort();
  return all.sort((one, other) => Number(fold(one) > fold(other)) - Number(fold(one) < fold(other)));
}

function rightResponse(question: Matching): number[] {
  const matches = matchesOf(question);
  return question.pairs.map(({ match }) => matches.indexOf(match));
}

function faultOf(question: Matching): QuestionFault | undefined {
  const { pairs, decoys } = question;
  if (
    pairs.length < FEWEST_PAIRS ||
    pairs.length + decoys.length > MOST_PAIRS ||
    matchesOf(question).length < FEWEST_PAIRS
  ) {
    return new QuestionFault('prompt', messages.say('pairCount', { fewest: FEWEST_PAIRS, most: MOST_PAIRS }), 0);
  }
  const half = pairs.findIndex(({ prompt, match }) => prompt === '' || match === '');
  if (half >= 0) return new QuestionFault('prompt', messages.say('halfPair', { number: half + 1 }), half);
  const texts = [...pairs.flatMap(({ prompt, match }) => [prompt, match]), ...decoys];
  return texts.map((text) => textFault('prompt', text, LONGEST.option, 0)).find(Boolean);
}

function read({ prompts, matches }: ShownMatching, form: Form): Response | Refusal {
  const chosen = prompts.map((_, part) =>
    matches.findIndex((_match, index) => String(index) === form.list('part')[part]),
  );
  return chosen.includes(-1) ? new Refusal(messages.say('matchAll'), `part-${chosen.indexOf(-1)}`) : chosen;
}

const pairText = (prompt: Content, match: string): Content => joinContent([prompt, match], ' → ');

/** Each prompt goes with one match. The response lists, for each prompt, the index of the match chosen. */
export const matching: AskedKind<Matching, ShownMatching> = {
  blank: (details) => ({ kind: 'matching', ...details, pairs: [], decoys: [] }),
  cleaned: (question) => ({
    ...question,
    pairs: question.pairs.map(({ prompt, match }) => ({ prompt: tidyContent(prompt), match: clean(match) })),
    decoys: question.decoys.map(clean).filter(Boolean),
  }),
  faultOf,
  identity: ({ pairs }) => pairs.map(({ prompt, match }) => [prompt, match]),
  contents: ({ pairs, decoys }) => [...pairs.flatMap(({ prompt, match }) => [prompt, match]), ...decoys],
  listAnswers: ({ pairs, decoys }) => [
    ...pairs.map(({ prompt, match }) => ({ content: pairText(prompt, match), isRight: true })),
    ...decoys.map((content) => ({ content, isRight: false })),
  ],
  summary: (question) => ({
    options: matchesOf(question),
    answer: question.pairs.map(({ prompt, match }) => [plainText(prompt), match]),
  }),
  deal: (question, _language, random) => ({ ...question, pairs: shuffle(question.pairs, random) }),
  show: (question) => ({
    kind: 'matching',
    ...shownDetails(question),
    prompts: question.pairs.map(({ prompt }) => prompt),
    matches: matchesOf(question),
  }),
  options: () => [],
  read,
  mark: (question, response) => shareRight(rightResponse(question), response),
  parts: (question) => rightResponse(question).map((right) => ({ isRight: (match) => match === right })),
  rightResponse,
  // Sorted, so that the same pairs read the same however they were shuffled.
  inWords: ({ prompts, matches }, response) =>
    joinContent(
      prompts
        .map((prompt, part) => pairText(prompt, itemAt(matches, Number(partsOf(response)[part]))))
        .sort((one, other) => plainText(one).localeCompare(plainText(other))),
      '; ',
    ),
};
