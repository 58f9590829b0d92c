import { lastQuestion } from '../../support/answers.js';
import { gzipped } from '../../support/page-checks.js';
import { Visitor } from '../../support/visitor.js';

export async function begin(server, values = {}, options = {}) {
  const visitor = await new Visitor(server, options).open('/trivia/new');
  return visitor.press('#start', { player: ['Ana', 'Ben'], ...values });
}

export const contestOf = (visitor) => visitor.server.stateOf('trivia', visitor.id).contest;

export function answer(visitor, isRight = true) {
  const { right } = lastQuestion(contestOf(visitor));
  return visitor.press(`[name=answer][value="${isRight ? right : Number(right === 0)}"]`);
}

/** From the hub, a six reaches every wedge square. */
export async function toQuestion(visitor) {
  visitor.server.rigged.push(5);
  await visitor.press('#roll');
  return visitor.press('[name=square]');
}

/** Makes the next move, heading for a missing wedge or the hub if it can. Returns the reply's gzipped size. */
export async function moveOn(visitor, isRight = true) {
  const { phase, tokens, turn, terms, step } = contestOf(visitor);
  if (phase.kind === 'question') await answer(visitor, isRight);
  else if (phase.kind === 'move') {
    const { wedges } = tokens[turn];
    const count = terms.categories.length;
    const isWanted = (square) => (wedges.length === count ? square === 0 : square <= 42 && square % 7 === 1);
    const ways = visitor.all('#moving [name=square]');
    await visitor.press(ways.find((way) => isWanted(Number(way.getAttribute('value')))) ?? ways[step % ways.length]);
  } else await visitor.press('#roll,#continue,[name=category]');
  return gzipped(visitor.reply.text);
}
