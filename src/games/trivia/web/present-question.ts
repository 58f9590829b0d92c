import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { itemAt } from '../../../lib/lists.js';
import { isRight, optionsOf, showQuestion } from '../../../quiz/answering.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import { hasBlocks, renderContent } from '../../../quiz/content/views.js';
import type { Shown } from '../../../quiz/kinds/index.js';
import type { Answering, Look, Revealing } from '../../../quiz/kinds/kind-views.js';
import { formHoldsText, renderAnswering, renderRevealing } from '../../../quiz/kinds/views.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Modal } from '../../../web/render/views.js';
import type { Answered, OpenQuestion, PhaseView } from '../rules/contest-view.js';
import { messages } from '../rules/messages.js';
import { nextTurn } from '../rules/turns.js';
import type { Card, Clock } from './models.js';
import { badgeOf } from './present-board.js';
import { mention, moverOf, pieceInTurn, type Table } from './table.js';
import { views } from './views.js';

const LONG_TEXT = 160;
const LONG_OPTION = 60;
const MANY_OPTIONS = 6;

export function cardOf({ contest: { terms }, language }: Table, { shown, category, stake }: OpenQuestion): Card {
  return {
    badge: badgeOf(itemAt(terms.categories, category), language),
    stake,
    text: renderContent(shown.text),
    picture: shown.picture,
    language: terms.language,
    isInForm: false,
    isWordy:
      optionsOf(shown).length > MANY_OPTIONS ||
      hasBlocks(shown.text) ||
      plainText(shown.text).length > LONG_TEXT ||
      optionsOf(shown).some((option) => plainText(option).length > LONG_OPTION),
  };
}

export function lookOf({ isWordy }: Card): Look {
  return {
    optionNames: 'numbers',
    row: '',
    button: 'answer',
    list: isWordy ? 'answers wordy' : 'answers',
    send: 'button',
    partsStyle: 'games/trivia/parts',
  };
}

export function questionPanel(
  table: Table,
  asked: OpenQuestion,
  { clock, ...answering }: Pick<Answering<Shown>, 'canAnswer' | 'response' | 'among'> & { clock: Clock | null },
): Renderable {
  const card = { ...cardOf(table, asked), isInForm: formHoldsText(asked.shown, answering.canAnswer) };
  const answers = renderAnswering({
    ...answering,
    shown: asked.shown,
    serial: table.contest.step,
    language: card.language,
    look: lookOf(card),
  });
  const mover = { ...moverOf(table), canAct: answering.canAnswer };
  return views.template('question', { card, answers, mover, clock, controls: table.controls });
}

export function verdictOf(answered: Answered): Phrase {
  if (isRight(answered)) return messages.say(answered.stake === 'none' ? 'isRight' : 'wedgeWon');
  return messages.say(answered.response === null ? 'timeUp' : 'isWrong');
}

export function clockOf({ contest: { phase, terms }, now }: Table): Clock | null {
  if (phase.kind !== 'question' || phase.dueAt === null) return null;
  return { left: phase.dueAt - now, total: (terms.seconds ?? 0) * 1000 };
}

/** `inClass` says what the class gave, and whose response stands beside the right one. */
export function verdictPanel(
  table: Table,
  { answered, keepsTurn }: PhaseView & { kind: 'verdict' },
  inClass: Partial<Pick<Revealing<unknown>, 'votes' | 'classAnswers' | 'response'>> = {},
  next?: Phrase,
): Renderable {
  const { contest, controls } = table;
  const card = cardOf(table, { ...answered, shown: showQuestion(answered.question) });
  return views.template('verdict', {
    card,
    answers: renderRevealing({ ...answered, ...inClass, language: card.language, look: lookOf(card) }),
    explanation: answered.question.explanation ? renderContent(answered.question.explanation) : null,
    prize: isRight(answered) && answered.stake === 'wedge' ? pieceInTurn(contest) : null,
    next:
      next ??
      (keepsTurn
        ? messages.say('rollsAgain', mention(table))
        : messages.say(isRight(answered) ? 'threeAsked' : 'passesTo', mention(table, nextTurn(contest)))),
    mover: moverOf(table),
    controls,
  });
}

export function dialogOf(table: Table): Modal | null {
  const { contest, controls } = table;
  const { phase } = contest;
  if (table.paused) return { title: messages.say('paused'), body: views.template('paused', { controls }) };
  if (phase.kind === 'question') {
    const body = questionPanel(table, phase.asked, { canAnswer: moverOf(table).canAct, clock: clockOf(table) });
    return { title: messages.say('questionFor', mention(table)), body };
  }
  if (phase.kind !== 'verdict') return null;
  return { title: verdictOf(phase.answered), body: verdictPanel(table, phase) };
}
