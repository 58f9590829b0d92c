import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { formatList } from '../../../lib/i18n/format.js';
import type { Language } from '../../../lib/i18n/language.js';
import { itemAt } from '../../../lib/lists.js';
import { messages } from './messages.js';
import type { Standing } from './team-rules.js';

/** For a message about a team. Its number 0 stands for the whole class. */
export function mention(team: number, teams: number): { team: number } {
  return { team: teams === 1 ? 0 : team + 1 };
}

/** Nobody wins with nothing. */
export function winnersOf({ points, merits = points }: Standing): number[] {
  const best = Math.max(...merits);
  return best > 0 ? [...merits.keys()].filter((team) => merits[team] === best) : [];
}

/** How a game came out, for its last screen. */
export function outcomeOf(standing: Standing, scoreOf: (points: number) => Phrase): Phrase {
  const winners = winnersOf(standing);
  const say = (language: Language): string => {
    const t = messages.in(language);
    const score = scoreOf(itemAt(standing.points, winners[0] ?? 0)).in(language);
    if (standing.points.length === 1) return t('classScores', { score });
    if (winners.length === 0) return t('nobodyWins');
    const numbers = winners.map((team) => String(team + 1));
    return t(winners.length === 1 ? 'wins' : 'tie', { teams: formatList(numbers, language), score });
  };
  return { key: 'outcome', in: say };
}
