import type { Express } from 'express';
import { bankDesk } from '../school/banks/editor/routes.js';
import { type InstalledGame, installGame } from '../school/games/installed-game.js';
import { helpRoutes } from '../school/home/help.js';
import { joinRoutes } from '../school/home/join.js';
import { homeRoutes } from '../school/home/routes.js';
import { playerRoutes } from '../school/players/routes.js';
import { openClassroom } from '../school/rooms/classroom.js';
import { roomDoor } from '../school/rooms/lobby-routes.js';
import type { Rooms } from '../school/rooms/rooms.js';
import { FREE_PLAY, KEEP_DAYS, switchSetting } from '../school/settings/setting.js';
import { accountRoutes } from '../school/teachers/account-routes.js';
import { moderationRoutes } from '../school/teachers/player-routes.js';
import { siteRoutes } from '../school/teachers/site-routes.js';
import { createApp, type Part } from '../web/http/app.js';
import { GAMES } from './games.js';
import { openSite, type Site, type SiteOptions } from './services.js';

export interface RecreoOptions extends SiteOptions {
  /** Express's "trust proxy" setting: the addresses whose X-Forwarded headers are believed. */
  trustProxy?: string;
}

export interface Recreo {
  site: Site;
  rooms: Rooms;
  app: Express;
  /** Where this computer reaches the site, for links that a command prints. `serve` sets it once it listens. */
  localOrigin: string | null;
}

/** Puts the whole site together on a data folder, which the caller has locked. */
export async function openRecreo(options: RecreoOptions): Promise<Recreo> {
  const site = await openSite(options);
  site.settings.offer(...GAMES.map(({ section }) => switchSetting(section.id, section.title)), FREE_PLAY, KEEP_DAYS);
  const games: InstalledGame[] = [];
  for (const game of GAMES) games.push(await installGame(site, game));
  const mounted = games.map((game) => game.mounted);
  const classroom = openClassroom(
    site,
    GAMES.flatMap((game) => game.classModes ?? []),
  );
  const door = roomDoor(classroom.rooms);
  await site.ledgerQueue.catchUp();
  const parts: Part[] = [
    ...mounted,
    { router: classroom.modeRouter },
    { router: accountRoutes(site) },
    classroom,
    bankDesk(),
    { router: homeRoutes(site, games, door) },
    { router: joinRoutes(site, door) },
    { router: helpRoutes() },
    { router: playerRoutes(site, door.leave) },
    { router: siteRoutes() },
    { router: moderationRoutes(mounted) },
  ];
  return {
    site,
    rooms: classroom.rooms,
    app: createApp(site, parts, options.trustProxy ?? 'loopback'),
    localOrigin: null,
  };
}
