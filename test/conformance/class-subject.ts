import { classGame } from '../../src/school/rooms/class-game.js';
import { player } from '../support/random.js';

export const HOST = { id: '', role: 'host' };
export const PROJECTOR = { id: '', role: 'spectator' };
export const PUPILS = ['p1', 'p2', 'p3'].map(player);

const seats = PUPILS.map(({ id }, index) => ({
  personId: id,
  name: `Pupil ${index}`,
  team: index % 2,
  holder: id,
  isRemoved: false,
}));

/** A subject from class rules, in a room of three pupils in two teams. Its functions get the mode's own state. */
export function classSubject({ rules, setup, attempt, withOtherSecret = undefined, ...rest }) {
  return {
    ...rest,
    game: classGame(rules),
    setup: (random) => ({ setup: setup(random), room: { revision: 1, teams: 2, seats } }),
    attempt: (state, random) => attempt(state.play, random),
    viewers: () => [HOST, PROJECTOR, ...PUPILS],
    withOtherSecret(state, viewer) {
      const play = withOtherSecret(state.play, viewer);
      return play && { ...state, play };
    },
  };
}
