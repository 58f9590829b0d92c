import type { Express } from 'express';
import { mountReview } from '../games/millionaire/modes/review/index.js';
import { bankEditor } from '../school/banks/editor/routes.js';
import { type InstalledGame, installGame } from '../school/games/installed-game.js';
import { leaveGames } from '../school/games/leave-games.js';
import { helpRoutes } from '../school/home/help.js';
import { joinRoutes } from '../school/home/join.js';
import { myGamesRoutes } from '../school/home/my-games.js';
import { homeRoutes } from '../school/home/routes.js';
import { playerRoutes } from '../school/players/routes.js';
import { missedQuestions, playedGames } from '../school/results/report.js';
import { resultsRoutes } from '../school/results/routes.js';
import { RoomAccess } from '../school/rooms/access.js';
import { consoleRoutes } from '../school/rooms/console-routes.js';
import { fromBankRoutes } from '../school/rooms/from-bank-routes.js';
import { gameRoutes } from '../school/rooms/game-routes.js';
import { homeworkRoutes } from '../school/rooms/homework/routes.js';
import { lobbyRoutes } from '../school/rooms/lobby-routes.js';
import { Membership } from '../school/rooms/membership.js';
import { mountModes } from '../school/rooms/mount-modes.js';
import { Erasure } from '../school/rooms/pupils/erasure.js';
import { listRoutes } from '../school/rooms/pupils/list-routes.js';
import { pupilRoutes } from '../school/rooms/pupils/pupil-routes.js';
import type { FindMissed } from '../school/rooms/setup.js';
import { ADDRESS } from '../school/settings/address.js';
import { FREE_PLAY, KEEP_DAYS, switchSetting } from '../school/settings/setting.js';
import { accountRoutes } from '../school/teachers/account-routes.js';
import { backupRoutes } from '../school/teachers/backup-routes.js';
import { moderationRoutes } from '../school/teachers/player-routes.js';
import { siteRoutes } from '../school/teachers/site-routes.js';
import { staffRoutes } from '../school/teachers/staff-routes.js';
import { keepUnsentForm } from '../school/teachers/unsent-form.js';
import { CHOSEN_ADDRESS } from '../web/http/addresses.js';
import { createApp, type Feature } from '../web/http/app.js';
import { GAMES } from './games.js';
import { openServices, type ServiceOptions, type Services } from './services.js';

export interface RecreoOptions extends ServiceOptions {
  /** Express's "trust proxy" setting: the addresses whose X-Forwarded headers are believed. */
  trustProxy?: string;
}

export interface Recreo {
  services: Services;
  app: Express;
  /** Where this computer reaches the site, for links that a command prints. `serve` sets it once it listens. */
  localOrigin: string | null;
}

/** Puts the whole site together on a data folder, which the caller has locked. */
export async function openRecreo(options: RecreoOptions): Promise<Recreo> {
  const services = await openServices(options);
  const {
    auth,
    backups,
    banks,
    codes,
    engine,
    log,
    matchService,
    players,
    random,
    rooms,
    sessions,
    settings,
    store,
    streams,
    teachers,
  } = services;
  settings.offer(...GAMES.map(({ section }) => switchSetting(section.id, section.title)), FREE_PLAY, KEEP_DAYS);
  settings.onSwitchOff(() => streams.endAll());
  const games: InstalledGame[] = [];
  for (const game of GAMES) games.push(await installGame(game, services));
  const access = new RoomAccess(rooms, auth);
  banks.withholdWhile((bankId) => rooms.arePlaying(bankId));
  const erasure = new Erasure(rooms, store.swept);
  const membership = new Membership(rooms, erasure);
  const modes = GAMES.flatMap((game) => game.classModes ?? []);
  const modeServices = { engine, matchService, random, editions: banks.editions, records: rooms.records };
  const modeRouter = mountModes(modes, rooms, access, modeServices);
  const reviewRouter = mountReview({ engine, matchService, banks, settings, rooms, access, streams });
  settings.offer(ADDRESS);
  await services.ledgerQueue.catchUp();

  const findMissed: FindMissed = async (room, game, use) => missedQuestions(await playedGames(rooms, room, game), use);
  const renameInRecords = async (personId: string, name: string | null): Promise<void> => {
    for (const { mounted } of games) await mounted.renamePerson?.(personId, name);
  };
  const features: Feature[] = [
    ...games.map((game) => game.mounted),
    { router: modeRouter },
    { router: reviewRouter },
    { router: accountRoutes({ auth, teachers }), onError: keepUnsentForm(auth, teachers) },
    { router: lobbyRoutes({ rooms, access, membership, streams }) },
    { router: consoleRoutes({ rooms, access, auth, streams, random }) },
    { router: gameRoutes({ rooms, access, banks, random, findMissed }) },
    { router: pupilRoutes({ rooms, access, erasure }) },
    { router: listRoutes({ rooms, access, erasure }) },
    { router: homeworkRoutes({ rooms, access, streams }) },
    { router: fromBankRoutes({ rooms, banks, auth }) },
    { router: resultsRoutes({ rooms, access }) },
    bankEditor({ auth, banks, settings }),
    { router: homeRoutes(games, { players, settings, membership }) },
    { router: myGamesRoutes(games, { players, settings }) },
    { router: joinRoutes({ codes, random, rooms, membership }) },
    { router: streams.routes() },
    { router: helpRoutes({ auth, settings }) },
    {
      router: playerRoutes({
        players,
        codes,
        leaveRoom: (visit) => membership.leave(visit),
        leaveGames: (playerId, heir) => leaveGames(games, players, playerId, heir),
      }),
    },
    { router: siteRoutes({ auth, teachers, settings, backups }) },
    { router: backupRoutes({ auth, teachers, store }) },
    { router: staffRoutes({ auth, teachers, rooms, banks: banks.teachers }) },
    { router: moderationRoutes({ auth, players, engine, renameInRecords }) },
  ];
  const app = createApp(features, { sessions, log, trustProxy: options.trustProxy ?? 'loopback' });
  app.set(CHOSEN_ADDRESS, () => settings.get(ADDRESS));
  return { services, app, localOrigin: null };
}
