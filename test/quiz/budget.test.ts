import { expect, test } from 'vitest';
import { offerBank } from '../games/millionaire/banks.js';
import { MATHS } from '../support/kinds.js';
import { classNames, openLesson } from '../support/lesson.js';
import { startServer } from '../support/server.js';
import { startGame } from '../support/solo-games.js';
import { Visitor } from '../support/visitor.js';

/** A visitor holds every page that it opens to the budget. Trivial's are the heaviest, since they carry the board. */
async function toQuestion(screen) {
  while (!screen.has('#question')) await screen.press('#roll,[name=square],[name=category],#continue');
  return screen.reload();
}

test.each(Object.keys(MATHS))(
  "Trivial's pages keep to the budget with formulas in a question of kind %s",
  async (kind) => {
    const server = await startServer();
    await offerBank(server, [MATHS[kind]]);
    const player = await startGame(new Visitor(server), 'trivia', {
      player: classNames(6),
      categories: [],
      listed: [],
    });
    await toQuestion(player);

    const lesson = await openLesson(server, classNames(30));
    await lesson.start('trivia-class', { teams: 6 });
    await toQuestion(lesson.teacher);
    await lesson.reload();
    expect(lesson.pupils.filter((pupil) => pupil.has('#question'))).toHaveLength(30);
    await lesson.teacher.press('[action$="/close"] button');
    await lesson.reload();
  },
);
