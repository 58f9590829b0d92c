import { hash } from 'node:crypto';
import { Router } from 'express';
import type { Engine } from '../../engine/engine.js';
import type { Match } from '../../engine/match.js';
import type { Random } from '../../engine/random.js';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Language } from '../../lib/i18n/language.js';
import { memoised } from '../../lib/memoised.js';
import type { Refusal } from '../../lib/refusal.js';
import type { Ruling } from '../../quiz/ruling.js';
import type { Visit } from '../../web/http/visit.js';
import type { MatchPages } from '../../web/matches/match-pages.js';
import type { MatchService } from '../../web/matches/match-service.js';
import type { MatchLocation, MatchView } from '../../web/matches/match-view.js';
import type { Renderable } from '../../web/render/context.js';
import type { Screen, Section } from '../../web/render/screen.js';
import type { BankUse, OpenBank } from '../banks/banks.js';
import type { Editions } from '../banks/editions.js';
import { type ClassRules, type ClassState, classGame } from './class-game.js';
import { type GameRecord, recordOf } from './game-record.js';
import { findHomework } from './homework/closing.js';
import { type HomeworkMatches, homeworkMatches } from './homework/matches.js';
import type { Records } from './records.js';
import type { Pupil, Room } from './room.js';

/** What the room's set-up page needs to know of a mode. */
interface ModeInfo {
  section: Section;
  title: Phrase;
  blurb: Phrase;
  /** A few words under its picture on the room's page. */
  goodFor?: Phrase;
  /** Its file under `public/`, where it does not share its game's. */
  picture?: string;
  /** The room then asks for a bank and its levels. With `none`, the mode also plays without one, and that is its label. */
  bank?: { use: BankUse; none?: Phrase };
  /** It is not listed: the set-up field `devices=none` starts it in place of the mode with this id. */
  oneScreenOf?: string;
  /** The room then makes sure that it has 2 to 6 teams. */
  needsTeams?: boolean;
  /** "Play the missed ones again" starts this mode, posting these fields. */
  replaysMissed?: Record<string, string>;
  /** The mode's own fields, inside the room's form. Ticked questions have their number and order already. */
  setupFields(language: Language, pupils: Pupil[], isTicked: boolean): Renderable;
}

/** What a mode gets beside its set-up form. */
export interface SetupContext {
  edition: OpenBank | null;
  pupils: Pupil[];
  isHomework: boolean;
  random: Random;
}

/** What a mode may need for its actions. `pattern` is the route of its match's page. */
interface ActionContext {
  router: Router;
  pattern: string;
  editions: Editions;
}

export interface ModeServices {
  engine: Engine;
  matchService: MatchService;
  editions: Editions;
  random: Random;
  records: Records;
}

export interface ClassModeSpec<Setup, Play, Move, View> extends ModeInfo {
  rules: ClassRules<Setup, Play, Move, View>;
  /** A missing field takes its default. `edition` holds only the chosen levels, and is never empty. */
  readSetup(visit: Visit, given: SetupContext): Setup | Refusal[];
  /** For pupil, teacher and projector alike: `match.viewer.role` says which. The projector may post the host's moves. */
  present(match: MatchView<View>, visit: Visit): Screen;
  addActions(pages: MatchPages<unknown, ClassState<Play>, Move | Ruling, View>, context: ActionContext): void;
}

/** How far a match has got. `movers` are the ids of the pupils who have made a move. */
export interface Activity {
  isOver: boolean;
  movers: string[];
}

/** A mode on a running site. It has no type parameters, so that rooms can treat all modes alike. */
export interface MountedMode extends ModeInfo {
  id: string;
  router: Router;
  /** Checks the set-up form, and gives what starts the match. */
  prepare(
    visit: Visit,
    given: Omit<SetupContext, 'random'>,
  ): ((matchId: string, room: Room) => Promise<void>) | Refusal[];
  exists(matchId: string): Promise<boolean>;
  followRoom(matchId: string, room: Room): Promise<void>;
  isOver(matchId: string): Promise<boolean>;
  pause(matchId: string): Promise<void>;
  /** The game first takes in who has come and gone during the pause. */
  resume(matchId: string, room: Room): Promise<void>;
  end(matchId: string): Promise<void>;
  /** Null for a mode that takes no typed answers. */
  rule: ((matchId: string, ruling: Ruling) => Promise<void>) | null;
  /** The report of the match as it was last saved, in the form that the room keeps. */
  record(matchId: string): Promise<GameRecord | undefined>;
  activity(matchId: string): Promise<Activity | undefined>;
  /** Changes the match's state as JSON, for what has to reach every part of it, such as erasing a pupil. */
  rewrite(matchId: string, change: (json: string) => string): Promise<void>;
  remove(matchId: string): Promise<void>;
  /** Null for a mode that cannot be homework. */
  homework: HomeworkMatches | null;
}

export function pictureOf(mode: MountedMode): string {
  return mode.picture ?? `pictures/games/${mode.section.id}.svg`;
}

export type Locate = (visit: Visit) => Promise<MatchLocation | { goTo: string }>;
export interface ClassMode {
  id: string;
  mount(services: ModeServices, locate: Locate): MountedMode;
}

export function classMode<Setup, Play, Move, View>(spec: ClassModeSpec<Setup, Play, Move, View>): ClassMode {
  const mount = ({ engine, matchService, editions, random, records }: ModeServices, locate: Locate): MountedMode => {
    const game = classGame(spec.rules);
    const recordIn = memoised(
      ({ state, updatedAt }: Match<ClassState<Play>>): GameRecord =>
        recordOf(spec.rules.report(state.play, state.pupils), game.isOver(state), updatedAt),
    );
    const matches = engine.open(game, {
      mark: (state) => (game.isOver(state) ? hash('sha1', JSON.stringify(state.play)) : null),
      record: (match) => records.write(match.id, recordIn(match)),
    });
    const router = Router();
    const pattern = `/room/:room/:screen/${game.id}/:id`;
    const pages = matchService.pages(router, matches, { pattern, present: spec.present, locate });
    spec.addActions(pages, { router, pattern, editions });
    const homework = homeworkMatches(spec.rules, matches);
    return {
      ...spec,
      homework,
      id: game.id,
      router,
      prepare: (visit, given) => {
        const setup = spec.readSetup(visit, { ...given, random });
        if (Array.isArray(setup)) return setup;
        matchService.countNewGame(visit.sessionId);
        return async (matchId, room) => void (await matches.start(matchId, visit.language, { setup, room }));
      },
      exists: async (matchId) => (await matches.readSaved(matchId)) !== undefined,
      followRoom: async (matchId, room) => {
        if (findHomework(room, matchId)) return homework?.follow(matchId, room);
        const match = await matches.read(matchId);
        if (match && game.isBehind(match.state, room)) {
          await matches.amend(matchId, (state, context) => game.followRoom(state, room, context));
        }
      },
      isOver: async (matchId) => {
        const match = await matches.readSaved(matchId);
        return !match || game.isOver(match.state);
      },
      pause: async (matchId) => void (await matches.setPaused(matchId, true)),
      resume: async (matchId, room) => {
        await matches.amend(matchId, (state, context) => game.followRoom(state, room, { ...context, isPaused: false }));
        await matches.setPaused(matchId, false);
      },
      end: async (matchId) => {
        await matches.amend(matchId, game.end);
        await matches.setPaused(matchId, false);
      },
      rule: spec.rules.rule
        ? (matchId, ruling) => matches.amend(matchId, (state, context) => game.rule(state, ruling, context))
        : null,
      record: async (matchId) => {
        const match = await matches.peek(matchId);
        return match && recordIn(match);
      },
      activity: async (matchId) => {
        const state = (await matches.readSaved(matchId))?.state;
        return state && { isOver: game.isOver(state), movers: state.movers ?? [] };
      },
      rewrite: (matchId, change) =>
        matches.amend(matchId, (state) => {
          const before = JSON.stringify(state);
          const after = change(before);
          return after === before ? state : game.schema.parse(JSON.parse(after));
        }),
      remove: (matchId) => matches.remove(matchId),
    };
  };
  return { id: spec.rules.id, mount };
}
