import type { Form } from '../../../lib/form.js';
import { tidy } from '../../../lib/i18n/text.js';
import { Refusal } from '../../../lib/refusal.js';
import { readName, refuseTakenName } from '../../../school/players/person.js';
import { FEWEST_TOKENS, MOST_TOKENS } from '../rules/contest.js';
import { messages } from '../rules/messages.js';

interface Lineup {
  names: string[];
  guests: number;
}

export function readLineup(form: Form): Lineup | Refusal[] {
  const typed = [
    ...form.list('known').map((text) => ({ text, field: 'known' })),
    ...form.list('player').map((text, index) => ({ text, field: `player-${index}` })),
  ].filter(({ text }) => tidy(text) !== '');
  const guests = form.text('guests') === '' ? 0 : form.wholeNumber('guests', 0, MOST_TOKENS);
  if (guests === null) return [new Refusal(messages.say('notOnOffer'), 'guests')];
  const count = typed.length + guests;
  if (count < FEWEST_TOKENS) {
    const empty = form.list('player').findIndex((text) => tidy(text) === '');
    return [new Refusal(messages.say('tooFewPlayers'), `player-${Math.max(0, empty)}`)];
  }
  if (count > MOST_TOKENS) return [new Refusal(messages.say('tooManyPlayers', { count }), 'guests')];
  const people: { name: string }[] = [];
  const refusals: Refusal[] = [];
  for (const { text, field } of typed) {
    const name = readName(text, field);
    const read = name instanceof Refusal ? name : (refuseTakenName(name, people, field) ?? name);
    if (read instanceof Refusal) refusals.push(read);
    else people.push({ name: read });
  }
  return refusals.length > 0 ? refusals : { names: people.map(({ name }) => name), guests };
}
