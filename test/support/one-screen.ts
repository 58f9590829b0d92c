import { pointsOf } from '../../src/games/battleship/rules/placement.js';
import { nameInLayer } from '../../src/games/battleship/rules/square-names.js';
import { rightFields, wrongFields } from './kinds.js';

/** The stored game at this address of a projector's page. */
export function showAt(server, address) {
  const [mode, id] = address.split('?')[0].split('/').slice(-2);
  return server.stateOf(mode, id).play;
}

/** The fields that answer the question on show, in any of the three games that ask. */
export function answerFields({ terms, play }, isRight) {
  const dealt =
    play.contest?.log.questions.at(-1) ??
    terms.questions[play.duel ? play.round % terms.questions.length : play.number - 1];
  return (isRight ? rightFields : wrongFields)(dealt, play.euros ? 'letters' : 'numbers', 'other');
}

/** The squares of the hidden fleet, craft by craft. */
export const fleetSquares = ({ play }) => play.duel.fleets[1].flatMap(pointsOf).map(nameInLayer);
