import type { Context } from '../../../../../engine/game.js';
import type { Card } from '../../../../../quiz/dealing.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import type { Contest } from '../../../rules/contest.js';
import { ask, enter } from '../../../rules/turns.js';
import { shareRight } from './stars.js';
import type { Play } from './state.js';

/** The game opens with a question for every team, so that nobody begins by watching a captain. */
export function withOpening(play: Play, cards: readonly Card[], context: Context): Play {
  const category = context.random(play.contest.terms.categories.length);
  const asked = ask(play.contest, category, cards, context);
  const phase =
    asked.phase.kind === 'question' ? { ...asked.phase, asked: { category, stake: 'none' as const } } : asked.phase;
  return { ...play, isOpening: true, contest: { ...asked, phase, questionsThisTurn: 0 } };
}

/** The team with the best share of right votes begins, and the first of them in a tie. */
export function judgeOpening(contest: Contest, pupils: Pupil[], context: Context): Contest {
  if (contest.phase.kind !== 'question') return contest;
  const shares = contest.tokens.map(({ retired }, team) => (retired ? -1 : shareRight(contest, pupils, team)));
  const turn = shares.indexOf(Math.max(...shares));
  return enter({ ...contest, turn }, { kind: 'verdict', answered: contest.phase.asked, keepsTurn: true }, context);
}
