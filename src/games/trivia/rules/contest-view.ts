import { total } from '../../../lib/lists.js';
import type { Dealt } from '../../../quiz/dealing.js';
import type { Asked, Contest, Phase, Token } from './contest.js';

/** A question without its answer. */
export interface OpenQuestion extends Omit<Asked, 'dealt'> {
  dealt: Pick<Dealt, 'text' | 'options' | 'picture'>;
}

export interface ContestView extends Omit<Contest, 'phase' | 'used'> {
  phase: Exclude<Phase, { kind: 'question' }> | { kind: 'question'; asked: OpenQuestion; dueAt: number | null };
}

/** Everyone may know the same. */
export function viewContest({ phase, used: _used, ...open }: Contest): ContestView {
  if (phase.kind !== 'question') return { ...open, phase };
  const { text, options, picture } = phase.asked.dealt;
  return { ...open, phase: { ...phase, asked: { ...phase.asked, dealt: { text, options, picture } } } };
}

interface Standing {
  index: number;
  token: Token;
  /** Tokens that tie share a place. */
  place: number;
  won: boolean;
}

/** Best first: the winner, then by wedges and right answers, with those who resigned last. */
export function standingsOf({ tokens, phase }: Pick<ContestView, 'tokens' | 'phase'>): Standing[] {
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
