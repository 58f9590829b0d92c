import * as z from 'zod';
import { type Actor, type Context, HOST } from '../../../../../engine/game.js';
import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import { itemAt, range } from '../../../../../lib/lists.js';
import { Refusal } from '../../../../../lib/refusal.js';
import type { Position, Standing, TeamRules } from '../../../../../school/rooms/one-screen/team-rules.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { messages as tableMessages } from '../../../rules/messages.js';
import { chipsWithBets } from '../../../rules/seats.js';
import { type TableView, viewTable } from '../../../rules/view.js';
import { type Move, rouletteLab, type Setup } from '../../lab/rules/game.js';
import { labSchema } from '../../lab/rules/state.js';
import { totalsOf } from '../../lab/rules/totals.js';
import { type ClassView, viewForClass } from '../../lab/rules/view.js';

const playSchema = z.object({ lab: labSchema, turn: z.int() });
export type Play = z.infer<typeof playSchema>;
type Casino = Position<Setup, Play>;

export interface View {
  lab: ClassView;
  /** The table as the team in turn sees it. */
  table: TableView;
  /** By team: what the last spin won or lost it, until the next round opens. */
  nets: number[];
}

/** Each team has a seat of the lab, as a pupil would. */
function seatsFor(teams: number): Pupil[] {
  return range(teams).map((team) => ({ personId: `team-${team}`, name: String(team + 1), team }));
}

function bettor({ teams, play }: Casino): Actor {
  return { id: itemAt(seatsFor(teams), play.turn).personId, role: 'player' };
}

/** Each round is begun by the next team, since those who bet later have seen the others' bets. */
function playMove(casino: Casino, move: Move, context: Context): Play | Refusal {
  const { teams, play } = casino;
  const isTeams = move.type === 'bet' || move.type === 'takeBack' || move.type === 'ready';
  const lab = rouletteLab.play(play.lab, isTeams ? bettor(casino) : HOST, move, seatsFor(teams), context);
  if (lab instanceof Refusal) return lab;
  if (lab === play.lab) return play;
  if (move.type === 'ready') return { lab, turn: (play.turn + 1) % teams };
  return { lab, turn: move.type === 'continue' ? lab.spins.length % teams : play.turn };
}

function view(casino: Casino, isOver: boolean): View {
  const { lab } = casino.play;
  const table: TableView = { ...viewTable(lab.table, bettor(casino)), unit: 'points' };
  return {
    lab: viewForClass({ ...lab, isOver }, HOST, seatsFor(casino.teams)),
    table: { ...table, me: lab.table.round.isOpen && !isOver ? table.me : null },
    nets: lab.table.seats.map(({ result }) => totalsOf(result?.bets ?? []).net),
  };
}

export const teamLab: TeamRules<Setup, Play, Move, View> = {
  id: 'roulette-one-screen',
  termsSchema: z.object({ points: z.int() }),
  playSchema,
  start: (setup: Setup, teams: number, context: Context): Play => ({
    lab: rouletteLab.start(setup, seatsFor(teams), context),
    turn: 0,
  }),
  play: playMove,
  view,
  standing: ({ play: { lab, turn } }: Casino): Standing => ({
    turn: lab.table.round.isOpen ? turn : null,
    points: lab.table.seats.map((seat) => chipsWithBets(lab.table, seat)),
  }),
  score: (count: number): Phrase => tableMessages.say('pointsCount', { count }),
  isOver: (): boolean => false,
  // To undo a spin would be to bet on a number that everyone has seen.
  isFinal: ({ type }: Move): boolean => type === 'spin',
};
