import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { itemAt } from '../../../lib/lists.js';
import { letterOf } from '../../../quiz/dealing.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Modal } from '../../../web/render/views.js';
import { type Answered, isRight, type Phase } from '../rules/contest.js';
import type { OpenQuestion } from '../rules/contest-view.js';
import { messages } from '../rules/messages.js';
import { nextTurn } from '../rules/turns.js';
import type { Card, ContestModels } from './models.js';
import { badgeOf } from './present-board.js';
import { mention, moverOf, pieceInTurn, type Table } from './table.js';
import { views } from './views.js';

const LONG_TEXT = 160;
const LONG_OPTION = 60;

export function cardOf(
  { contest, language }: Table,
  { dealt, category, stake }: OpenQuestion,
  answered?: Answered,
): Card {
  const markOf = (index: number): Card['options'][number]['mark'] =>
    index === answered?.dealt.right ? 'right' : index === answered?.chosen ? 'wrong' : '';
  return {
    badge: badgeOf(itemAt(contest.terms.categories, category), language),
    stake,
    text: dealt.text,
    picture: dealt.picture,
    language: contest.terms.language,
    options: dealt.options.map((text, index) => ({
      value: index,
      text,
      letter: letterOf(index),
      mark: markOf(index),
    })),
    isWordy: dealt.text.length > LONG_TEXT || dealt.options.some((option) => option.length > LONG_OPTION),
  };
}

export function verdictOf(answered: Answered): Phrase {
  if (isRight(answered)) return messages.say(answered.stake === 'none' ? 'isRight' : 'wedgeWon');
  return messages.say(answered.chosen === null ? 'timeUp' : 'isWrong');
}

export function clockOf({ contest: { phase, terms }, now }: Table): ContestModels['question']['clock'] {
  if (phase.kind !== 'question' || phase.dueAt === null) return null;
  return { left: phase.dueAt - now, total: (terms.seconds ?? 0) * 1000 };
}

export function drawVerdict(
  table: Table,
  { answered, keepsTurn }: Phase & { kind: 'verdict' },
  card: Card,
): Renderable {
  const { contest, controls } = table;
  return views.template('verdict', {
    card,
    explanation: answered.dealt.explanation,
    prize: isRight(answered) && answered.stake === 'wedge' ? pieceInTurn(contest) : null,
    next: keepsTurn
      ? messages.say('rollsAgain', mention(table))
      : messages.say(isRight(answered) ? 'threeAsked' : 'passesTo', mention(table, nextTurn(contest))),
    mover: moverOf(table),
    controls,
  });
}

export function dialogOf(table: Table): Modal | null {
  const { contest, controls } = table;
  const { phase } = contest;
  if (table.paused) return { title: messages.say('paused'), body: views.template('paused', { controls }) };
  if (phase.kind === 'question') {
    const card = cardOf(table, phase.asked);
    const body = views.template('question', { card, mover: moverOf(table), clock: clockOf(table), controls });
    return { title: messages.say('questionFor', mention(table)), body };
  }
  if (phase.kind !== 'verdict') return null;
  const { answered } = phase;
  return { title: verdictOf(answered), body: drawVerdict(table, phase, cardOf(table, answered, answered)) };
}
