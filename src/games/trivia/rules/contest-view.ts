import { total } from '../../../lib/lists.js';
import { type Solution, showQuestion } from '../../../quiz/answering.js';
import type { Shown } from '../../../quiz/kinds/index.js';
import { type Asked, type Contest, latestQuestion, latestSolution, type Phase, type Token } from './contest.js';

export type OpenQuestion = Asked & { shown: Shown };
export type Answered = Asked & Solution;

export type PhaseView =
  | Extract<Phase, { kind: 'roll' | 'move' | 'category' }>
  | { kind: 'question'; asked: OpenQuestion; dueAt: number | null }
  | { kind: 'verdict'; answered: Answered; keepsTurn: boolean }
  | { kind: 'over'; answered: Answered | null; winner: number | null };

export interface ContestView extends Omit<Contest, 'phase' | 'used' | 'log'> {
  phase: PhaseView;
}

function viewPhase(contest: Contest): PhaseView {
  const { phase } = contest;
  switch (phase.kind) {
    case 'question':
      return { ...phase, asked: { ...phase.asked, shown: showQuestion(latestQuestion(contest)) } };
    case 'verdict':
      return { ...phase, answered: { ...phase.answered, ...latestSolution(contest) } };
    case 'over':
      return { ...phase, answered: phase.answered && { ...phase.answered, ...latestSolution(contest) } };
    default:
      return phase;
  }
}

/** Everyone may know the same. */
export function viewContest(contest: Contest): ContestView {
  const { used: _used, log: _log, ...open } = contest;
  return { ...open, phase: viewPhase(contest) };
}

interface Standing {
  index: number;
  token: Token;
  /** Tokens that tie share a place. */
  place: number;
  won: boolean;
}

/** Best first: the winner, then by wedges and right answers, with those who resigned last. */
export function standingsOf({ tokens, phase }: Contest | ContestView): Standing[] {
  const winner = phase.kind === 'over' && phase.winner !== null ? tokens[phase.winner] : undefined;
  const behind = (one: Token, other: Token): number =>
    Number(other === winner) - Number(one === winner) ||
    Number(one.retired) - Number(other.retired) ||
    other.wedges.length - one.wedges.length ||
    total(other.right) - total(one.right);
  return tokens
    .map((token, index) => {
      const place = 1 + tokens.filter((other) => behind(token, other) > 0).length;
      const won = phase.kind === 'over' && place === 1 && (token === winner || total(token.right) > 0);
      return { index, token, place, won };
    })
    .sort((one, other) => one.place - other.place);
}
