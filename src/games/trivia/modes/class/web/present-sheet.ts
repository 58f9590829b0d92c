import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import { formatList } from '../../../../../lib/i18n/format.js';
import { itemAt, percentsOf, total } from '../../../../../lib/lists.js';
import { letterOf } from '../../../../../quiz/dealing.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Phase } from '../../../rules/contest.js';
import type { OpenQuestion } from '../../../rules/contest-view.js';
import { messages as triviaMessages } from '../../../rules/messages.js';
import type { Card } from '../../../web/models.js';
import { cardOf, clockOf, drawVerdict, verdictOf } from '../../../web/present-question.js';
import { mention, moverOf, nameInTurn, type Table } from '../../../web/table.js';
import { views as triviaViews } from '../../../web/views.js';
import { messages } from '../rules/messages.js';
import type { View } from '../rules/view.js';
import type { Sheet, Turnout } from './views.js';

const MOST_NAMED = 6;

type Content = Pick<Sheet, 'title' | 'remark' | 'body'> & Partial<Sheet>;

export const NOTHING: Renderable = (): string => '';

/** The clock is left to the sheet, so that it can be redrawn without the buttons. */
function drawQuestion(table: Table, card: Card, canAct: boolean): Renderable {
  return triviaViews.template('question', {
    card,
    mover: { ...moverOf(table), canAct },
    clock: null,
    controls: NOTHING,
  });
}

function turnoutOf({ path, contest, language }: Table, { front, rows }: View): Turnout | null {
  const names = (rows ?? []).flatMap(({ name, hasVoted }) => (hasVoted ? [] : name));
  const missing = names.length > 0 && names.length <= MOST_NAMED ? formatList(names, language) : null;
  return front && { ...front, missing, action: `${path}/close`, step: contest.step };
}

function remarkOnVote({ own, contest }: View): Phrase {
  if (!own) return messages.say('everyoneAnswers');
  if (own.vote !== undefined) return messages.say('answerIsIn');
  return messages.say(own.team === contest.turn ? 'voteForTeam' : 'voteForYourself');
}

function voting(table: Table, view: View, asked: OpenQuestion): Content {
  const { own } = view;
  const card = cardOf(table, asked);
  const options = card.options.map((option): Card['options'][number] =>
    option.value === own?.vote ? { ...option, mark: 'picked' } : option,
  );
  return {
    title: triviaMessages.say('questionFor', mention(table)),
    remark: remarkOnVote(view),
    body: drawQuestion(table, { ...card, options }, own !== null && own.vote === undefined),
    clock: clockOf(table),
    turnout: turnoutOf(table, view),
  };
}

function tie(table: Table, { tied, own }: View, asked: OpenQuestion): Content {
  const card = cardOf(table, asked);
  return {
    title: messages.say('tie', { team: nameInTurn(table) }),
    remark: own?.isCaptain ? messages.say('breakTie') : messages.say('breaksTie', { name: moverOf(table).name }),
    body: drawQuestion(table, { ...card, options: tied.map((option) => itemAt(card.options, option)) }, table.canAct),
  };
}

function remarkOnVerdict({ own }: View, counts: number[], right: number): Pick<Content, 'remark' | 'mood'> {
  if (!own) return { remark: messages.say('classWasRight', { right: itemAt(counts, right), asked: total(counts) }) };
  if (typeof own.vote !== 'number') return { remark: messages.say('youWereSilent') };
  if (own.vote === right) return { remark: messages.say('youWereRight'), mood: 'good' };
  return { remark: messages.say('youChose', { letter: letterOf(own.vote) }), mood: 'bad' };
}

function verdict(table: Table, view: View, counts: number[], phase: Phase & { kind: 'verdict' }): Content {
  const { answered } = phase;
  const team = nameInTurn(table);
  const card = cardOf(table, answered, answered);
  const options = card.options.map((option) => {
    const count = itemAt(counts, option.value);
    return { ...option, votes: { count, share: itemAt(percentsOf(counts), option.value) } };
  });
  const title =
    answered.chosen === null
      ? messages.say('teamSilent', { team })
      : messages.say('teamChose', {
          team,
          letter: letterOf(answered.chosen),
          verdict: verdictOf(answered).in(table.language),
        });
  const body = drawVerdict({ ...table, controls: NOTHING }, phase, { ...card, options });
  return { title, body, ...remarkOnVerdict(view, counts, answered.dealt.right) };
}

function contentOf(table: Table, view: View): Content | null {
  const { phase } = view.contest;
  if (phase.kind === 'question') return (view.tied.length > 0 ? tie : voting)(table, view, phase.asked);
  return phase.kind === 'verdict' && view.counts ? verdict(table, view, view.counts, phase) : null;
}

/** A pause hides the question, since the teacher's screen may be on the wall. */
export function sheetOf(table: Table, view: View): Sheet | null {
  const content = table.paused ? null : contentOf(table, view);
  return content && { step: view.contest.step, mood: '', clock: null, turnout: null, ...content };
}
