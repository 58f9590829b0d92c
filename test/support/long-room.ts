import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sample } from '../../src/engine/random.js';
import { localDay } from '../../src/lib/days.js';
import { verbatim } from '../../src/lib/i18n/catalogue.js';
import { newId } from '../../src/lib/ids.js';
import { range } from '../../src/lib/lists.js';
import { answersBy, newLog, scoreOf, withAnswer } from '../../src/quiz/answer-log.js';
import { deal } from '../../src/quiz/dealing.js';
import { NO_DETAILS } from '../../src/quiz/details.js';
import { questionKey } from '../../src/quiz/question.js';
import { recordOf } from '../../src/school/rooms/game-record.js';
import { seeded } from './random.js';
import { storedIn } from './stored.js';

const DAY = 86_400_000;
const CATEGORIES = ['Fractions', 'Powers and roots', 'Equations', 'Geometry', 'Probability', 'Functions and graphs'];

const CARDS = range(1000).map((number) => {
  const question = {
    kind: 'choice',
    ...NO_DETAILS,
    text: `What is ${number} times seven, and then three more?`,
    category: CATEGORIES[number % CATEGORIES.length],
    options: [3, 4, 10, 21].map((more) => String(number * 7 + more)),
    right: 0,
    keepOrder: false,
  };
  return { ...question, key: questionKey(question) };
});

/** Pupils differ, categories differ, everyone improves, and one in twelve is away. */
function playedBy(ids, progress, random) {
  let log = newLog(sample(CARDS, 15, random).map((card) => deal(card, 'en', random)));
  for (const [place, id] of ids.entries()) {
    if (random(12) === 0) continue;
    for (const [index, { right, category }] of log.questions.entries()) {
      const skill = 25 + ((place * 17) % 40) + 4 * CATEGORIES.indexOf(category) + 20 * progress;
      log = withAnswer(log, [id], index, random(100) < skill ? right : (right + 1 + random(3)) % 4);
    }
  }
  const scores = Object.keys(log.answers).map((id) => [id, verbatim(`${scoreOf(answersBy(log, id)).right} of 15`)]);
  return { log, scores: Object.fromEntries(scores) };
}

/** Gives a room of a stopped server the records of `count` games of 15 questions, one a day. A quarter are homework. */
export function addPastGames(folder, roomId, count, unit = 'Unit') {
  const random = seeded(7);
  const room = storedIn(folder, 'rooms')[roomId];
  const ids = room.seats.map(({ personId }) => personId);
  const write = (path, data) => writeFileSync(join(folder, path), JSON.stringify({ format: 1, data }));
  mkdirSync(join(folder, 'records'), { recursive: true });
  const games = range(count).map((index) => {
    const [matchId, startedAt] = [newId(), Date.now() - (count - index) * DAY];
    write(`records/${matchId}.json`, recordOf(playedBy(ids, index / count, random), true, startedAt));
    const homework = index % 4 === 3 && { mode: 'millionaire-climb', closes: localDay(startedAt), hasClosed: true };
    const topic = `${unit} ${1 + Math.floor(index / 7)}`;
    return { mode: 'millionaire-class', matchId, startedAt, topic, ...homework };
  });
  write(`rooms/${roomId}.json`, { ...room, games: [...games, ...room.games] });
}
