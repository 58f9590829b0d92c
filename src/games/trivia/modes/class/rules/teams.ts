import type { Context } from '../../../../../engine/game.js';
import { itemAt, total } from '../../../../../lib/lists.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { passTurn } from '../../../rules/turns.js';
import type { Play } from './state.js';

export function teamInTurn({ contest }: Play, pupils: Pupil[]): Pupil[] {
  return pupils.filter(({ team }) => team === contest.turn);
}

/** Undefined while the team in turn has nobody. */
export function captainOf(play: Play, pupils: Pupil[]): Pupil | undefined {
  const id = play.voters[itemAt(play.captains, play.contest.turn)];
  return teamInTurn(play, pupils).find(({ personId }) => personId === id);
}

/** The members of the team in turn take the job one after another. */
export function withNextCaptain(play: Play, pupils: Pupil[]): Play {
  const { voters, captains, contest } = play;
  const members = teamInTurn(play, pupils)
    .map(({ personId }) => voters.indexOf(personId))
    .sort((one, other) => one - other);
  const next = members.find((voter) => voter > itemAt(captains, contest.turn)) ?? members[0];
  return next === undefined ? play : { ...play, captains: captains.with(contest.turn, next) };
}

export function withCaptain(play: Play, pupils: Pupil[]): Play {
  return captainOf(play, pupils) ? play : withNextCaptain(play, pupils);
}

/** With no pupil in any team the board stays as it is, and the teacher moves for everyone. */
function withoutEmptyTeams(play: Play, pupils: Pupil[]): Play {
  const manned = new Set(pupils.flatMap(({ team }) => team ?? []));
  if (manned.size === 0) return play;
  const tokens = play.contest.tokens.map((token, team) => ({ ...token, retired: !manned.has(team) }));
  return { ...play, contest: { ...play.contest, tokens } };
}

/** Brings the voters, the tokens, the turn and the captain into line with who is in the room. */
export function withPupils(before: Play, pupils: Pupil[], context: Context): Play {
  const voters = [...new Set([...before.voters, ...pupils.map(({ personId }) => personId)])];
  const play = withoutEmptyTeams({ ...before, voters }, pupils);
  const { tokens, turn, phase } = play.contest;
  // A question that the class is answering or reading is seen through, even if its team has emptied.
  if (itemAt(tokens, turn).retired && phase.kind !== 'question' && phase.kind !== 'verdict') {
    return withNextCaptain({ ...play, contest: passTurn(play.contest, context) }, pupils);
  }
  return withCaptain(play, pupils);
}

/** A team that has played is ranked by what it won, whether or not anyone is left in it. */
export function withAllWhoPlayed(play: Play): Play {
  const tokens = play.contest.tokens.map((token) =>
    total(token.right) + total(token.wrong) > 0 ? { ...token, retired: false } : token,
  );
  return { ...play, contest: { ...play.contest, tokens } };
}
