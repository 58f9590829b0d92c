import { asQuestion } from '../../../../../quiz/dealing.js';
import type { GameReport } from '../../../../../school/rooms/class-game.js';
import type { Side } from '../../../rules/sides.js';
import { SIDES } from '../../../rules/sides.js';
import { messages } from './messages.js';
import { answersOf } from './quiz.js';
import type { Pairing, Play } from './state.js';

function outcomeOf(
  { duel: { ending }, seats }: Pairing,
  side: Side,
): 'won' | 'lost' | 'drew' | 'playing' | 'leftToBot' {
  if (seats[side].isBot) return 'leftToBot';
  if (!ending) return 'playing';
  return ending.winner === null ? 'drew' : ending.winner === side ? 'won' : 'lost';
}

export function report({ deck, pairings }: Play): GameReport {
  const made: GameReport = { questions: deck.map(asQuestion), answers: [], scores: {} };
  for (const pairing of pairings) {
    for (const side of SIDES) {
      const seat = pairing.seats[side];
      const { pupilId, sunk } = seat;
      if (pupilId === null) continue;
      made.scores[pupilId] = messages.say(outcomeOf(pairing, side), { sunk });
      for (const { question, chosen, isRight } of answersOf(deck, seat)) {
        const given = chosen === null ? null : (deck[question]?.options[chosen] ?? null);
        made.answers.push({ pupilId, question, given, isRight });
      }
    }
  }
  return made;
}
