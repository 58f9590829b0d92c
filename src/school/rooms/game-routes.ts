import { Router } from 'express';
import type { Random } from '../../engine/random.js';
import { Refusal } from '../../lib/refusal.js';
import { DeadEnd, notFound } from '../../web/http/problem.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import type { Visit } from '../../web/http/visit.js';
import { idOfForm } from '../../web/matches/new-match.js';
import { messages as settingsMessages } from '../settings/messages.js';
import { ROOM, type RoomAccess } from './access.js';
import type { MountedMode } from './class-mode.js';
import { findHomework } from './homework/closing.js';
import { teachersPath } from './homework/paths.js';
import { isForHomework, readCloses } from './homework/setup.js';
import { messages } from './messages.js';
import { modeMeant, withTeamsOf } from './one-screen/setup.js';
import { isPresent, makeTeams, type Room } from './room.js';
import type { Rooms } from './rooms.js';
import { readEdition, readTeams, readTopic, type SetupServices, setupScreen } from './setup.js';
import { consolePath, currentPath, REVIEW, type ScreenName } from './viewer.js';

const MOST_GAMES = 200;

interface GameRouteServices extends SetupServices {
  access: RoomAccess;
  random: Random;
}

function modeOf(visit: Visit, rooms: Rooms): MountedMode {
  const mode = rooms.modes.get(visit.param('mode'));
  if (!mode) throw notFound();
  if (rooms.offeredModes().some(({ id }) => id === (mode.oneScreenOf ?? mode.id)))
    return modeMeant(visit, mode, rooms.modes);
  const next = { path: consolePath(visit.param('room')), label: messages.say('chooseGame') };
  throw new DeadEnd(visit.request.path, { title: mode.title, text: settingsMessages.say('switchedOff'), next });
}

/** A button left over from an earlier game does nothing to this one. */
function isForCurrentGame({ form }: Visit, { currentId }: Room): boolean {
  return [currentId ?? REVIEW, ''].includes(form.text('match'));
}

async function startGame(
  visit: Visit,
  room: Room,
  mode: MountedMode,
  matchId: string,
  services: GameRouteServices,
): Promise<Refusal[]> {
  const { rooms, random } = services;
  const isListed = ({ games }: Room): boolean => games.some((game) => game.matchId === matchId);
  if (isListed(room) && (await mode.exists(matchId))) {
    // A resent form starts nothing, and only finishes a start that was cut short.
    if (room.games.at(-1)?.matchId === matchId && !findHomework(room, matchId))
      await rooms.change(room.id, (current) => ({ ...current, currentId: matchId }));
    return [];
  }
  const closes = readCloses(visit, room, mode);
  if (closes instanceof Refusal) return [closes];
  if (room.code === null && !closes) return [new Refusal(messages.say('roomIsClosed'))];
  if (room.games.length >= MOST_GAMES) return [new Refusal(messages.say('tooManyGames', { most: MOST_GAMES }))];
  const edition = await readEdition(visit, room, mode, services);
  if (edition instanceof Refusal) return [edition];
  const begin = mode.prepare(visit, { edition, pupils: room.seats.filter(isPresent), isHomework: closes !== null });
  if (Array.isArray(begin)) return begin;

  const homework = closes && { closes };
  const topic = await readTopic(visit, room, mode, services);
  if (!homework && room.currentId !== matchId) await rooms.onCurrent(room, (playing, id) => playing.end(id));
  const teams = readTeams(visit, room, mode);
  // The room lists the match before it exists, so that deleting the room can never miss it.
  const listed = await rooms.change(room.id, (current) => {
    if (isListed(current)) return current;
    const dealtFrom = edition && { edition: edition.id, language: edition.language, bank: visit.form.text('bank') };
    const game = { mode: mode.id, matchId, startedAt: Date.now(), topic, ...dealtFrom, ...homework };
    const games = [...current.games, game];
    return { ...(teams === null ? current : makeTeams(current, teams, random)), games };
  });
  if (!listed || listed instanceof Refusal) throw notFound();
  // Homework starts with nobody, and deals each pupil in when they open it.
  await begin(matchId, homework ? { ...listed, seats: [] } : listed);
  // Either way the room changes, which tells the pages that are open that the match is there.
  await rooms.change(room.id, (current) => ({ ...current, currentId: homework ? current.currentId : matchId }));
  return [];
}

/** Starting, pausing and ending the game on a room's screens. */
export function gameRoutes(services: GameRouteServices): Router {
  const { rooms, access } = services;
  const toGame = async (visit: Visit, { id }: Room, screen: ScreenName = 'teacher'): Promise<void> => {
    const room = await rooms.get(id);
    redirect(visit, room ? currentPath({ room, screen, member: undefined }) : '/teacher');
  };

  const start = async (visit: Visit, room: Room): Promise<void> => {
    const mode = modeOf(visit, rooms);
    if (mode.oneScreenOf) visit.form = withTeamsOf(room, visit.form);
    const matchId = idOfForm(visit);
    const refusals = await startGame(visit, room, mode, matchId, services);
    if (refusals.length > 0) return refuse(visit, await setupScreen(visit, room, mode, services), refusals);
    if (!isForHomework(visit)) return toGame(visit, room, mode.oneScreenOf ? 'projector' : 'teacher');
    await rooms.issueHomeworkCode(room.id);
    redirect(visit, teachersPath(room, matchId));
  };

  const toLobby = async (visit: Visit, room: Room): Promise<void> => {
    if (isForCurrentGame(visit, room)) await rooms.toLobby(room);
    redirect(visit, consolePath(room.id));
  };

  const router = Router()
    .get(
      `${ROOM}/start/:mode`,
      access.route(async (visit, room) => show(visit, await setupScreen(visit, room, modeOf(visit, rooms), services))),
    )
    .post(`${ROOM}/start/:mode`, access.route(start))
    .post(`${ROOM}/lobby`, access.route(toLobby));

  const controls: Record<string, (mode: MountedMode, matchId: string, room: Room) => Promise<void>> = {
    pause: (mode, matchId) => mode.pause(matchId),
    resume: (mode, matchId, room) => mode.resume(matchId, room),
    end: (mode, matchId) => mode.end(matchId),
  };
  for (const [name, control] of Object.entries(controls)) {
    router.post(
      `${ROOM}/${name}`,
      access.route(async (visit, room) => {
        if (isForCurrentGame(visit, room)) await rooms.onCurrent(room, (mode, matchId) => control(mode, matchId, room));
        await toGame(visit, room);
      }),
    );
  }
  return router;
}
