import { Router } from 'express';
import { Refusal } from '../../lib/refusal.js';
import { renderContent, renderInline } from '../../quiz/content/views.js';
import { renderReview } from '../../quiz/review/views.js';
import { readRuling } from '../../quiz/ruling.js';
import { reviewOf } from '../../quiz/tally.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import type { Visit } from '../../web/http/visit.js';
import { ROOM, type RoomAccess } from '../rooms/access.js';
import { messages } from '../rooms/messages.js';
import { roomsTab } from '../rooms/present-console.js';
import type { RecordedGame } from '../rooms/records.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import { consolePath } from '../rooms/viewer.js';
import { playedGames } from './report.js';
import { answerToShow, stillAskedIn } from './still-asked.js';
import { type Copy, summaryOf } from './summary.js';
import { views } from './views.js';

/** The copies of questions in which the teacher may accept an answer. */
function copiesToRuleOn(rooms: Rooms, games: RecordedGame[]): Copy[] {
  return games.flatMap(({ game, record }) => (rooms.modes.get(game.mode)?.rule ? summaryOf(record).copies : []));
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
    const copies = copiesToRuleOn(rooms, games).filter((copy) => copy.question.key === key);
    const [review, question] = [reviewOf(copies), copies[0]?.question];
    if (!review || !question) return redirect(visit, resultsPath);
    const stage = views.template('typed', {
      resultsPath,
      picture: question.picture,
      text: renderContent(question.text),
      answer: renderInline(answerToShow(question, stillAskedIn(await rooms.records.of(room)), visit.language)),
      review: renderReview(review, typedAnswersPath(room, game, key)),
    });
    const screen = roomsTab({ title: messages.say('reviewTyped'), stage });
    return refusal ? refuse(visit, screen, refusal) : show(visit, screen);
  };

  const rule = async (visit: Visit, room: Room): Promise<void> => {
    const ruling = readRuling(visit.form);
    if (ruling instanceof Refusal) return page(visit, room, ruling);
    const game = visit.query.text('game');
    for (const { game: played, record } of await playedGames(rooms, room, game)) {
      if (record.log.questions.some(({ key }) => key === ruling.key)) await rooms.records.rule(played, ruling);
    }
    redirect(visit, typedAnswersPath(room, game, ruling.key));
  };

  return Router().get(`${ROOM}/results/typed`, access.route(page)).post(`${ROOM}/results/typed`, access.route(rule));
}
