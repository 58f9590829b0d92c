import { Router } from 'express';
import { Refusal } from '../../lib/refusal.js';
import { rightInWords } from '../../quiz/answering.js';
import { renderContent, renderInline } from '../../quiz/content/views.js';
import type { Dealt } from '../../quiz/kinds/index.js';
import type { Response } from '../../quiz/kinds/kind.js';
import { renderReview } from '../../quiz/review/views.js';
import { readRuling } from '../../quiz/ruling.js';
import { type Review, reviewOf } from '../../quiz/tally.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import type { Visit } from '../../web/http/visit.js';
import { ROOM, type RoomAccess } from '../rooms/access.js';
import { messages } from '../rooms/messages.js';
import { roomsTab } from '../rooms/present-console.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import { consolePath } from '../rooms/viewer.js';
import { type PlayedGame, playedGames } from './report.js';
import { views } from './views.js';

/** What was typed into the question with this key, and was not right by its own rule. */
export function typedInto(key: string, games: PlayedGame[]): Review | null {
  const copies = new Map<Dealt, Response[]>();
  for (const { question, response } of games.flatMap(({ answers, rule }) => (rule ? answers : []))) {
    if (question.key === key && response !== null) copies.set(question, [...(copies.get(question) ?? []), response]);
  }
  return reviewOf([...copies].map(([question, responses]) => ({ question, responses })));
}

export function typedAnswersPath(room: Room, game: string, key: string): string {
  return `${consolePath(room.id)}/results/typed?${new URLSearchParams({ game, key })}`;
}

/** The page on which a teacher accepts typed answers after the game. */
export function typedAnswersRoutes({ rooms, access }: { rooms: Rooms; access: RoomAccess }): Router {
  const page = async (visit: Visit, room: Room, refusal?: Refusal): Promise<void> => {
    const [game, key] = [visit.query.text('game'), visit.query.text('key')];
    const games = await playedGames(rooms, room, game);
    const resultsPath = `${consolePath(room.id)}/results?${new URLSearchParams({ game })}`;
    const review = typedInto(key, games);
    const question = games.flatMap(({ questions }) => questions).find((asked) => asked.key === key);
    if (!review || !question) return redirect(visit, resultsPath);
    const stage = views.template('typed', {
      resultsPath,
      picture: question.picture,
      text: renderContent(question.text),
      answer: renderInline(rightInWords(question).content),
      review: renderReview(review, typedAnswersPath(room, game, key)),
    });
    const screen = roomsTab({ title: messages.say('reviewTyped'), stage });
    return refusal ? refuse(visit, screen, refusal) : show(visit, screen);
  };

  const rule = async (visit: Visit, room: Room): Promise<void> => {
    const ruling = readRuling(visit.form);
    if (ruling instanceof Refusal) return page(visit, room, ruling);
    const game = visit.query.text('game');
    for (const played of await playedGames(rooms, room, game)) await played.rule?.(ruling);
    redirect(visit, typedAnswersPath(room, game, ruling.key));
  };

  return Router().get(`${ROOM}/results/typed`, access.route(page)).post(`${ROOM}/results/typed`, access.route(rule));
}
