import { describe, expect, test } from 'vitest';
import { purseOf, worthOf } from '../../../src/games/millionaire/modes/class/rules/money.js';
import { leadersOf, rankingOf, standingsIn } from '../../../src/games/millionaire/modes/class/rules/ranking.js';
import { targetOf } from '../../../src/games/millionaire/modes/class/rules/target.js';
import { PRIZES } from '../../../src/games/millionaire/rules/ladder.js';
import { openLesson, resultsOf } from '../../support/lesson.js';
import { seeded } from '../../support/random.js';
import { startServer } from '../../support/server.js';
import { optionsIn, QUIZ } from './class-play.js';

const ENTRIES = { r: [0, 1], w: [1, 0], '-': [null, 0] };

/** A game from each pupil's sheet: r is right, w wrong, - unanswered, and a space not asked. */
function played(sheets, count = 15) {
  const entriesOf = (sheet) => [...sheet].flatMap((sign, index) => (sign === ' ' ? [] : [[index, ...ENTRIES[sign]]]));
  const answers = Object.fromEntries(Object.entries(sheets).map(([id, sheet]) => [id, entriesOf(sheet)]));
  return {
    play: { seconds: null, log: { questions: Array(count).fill(null), answers } },
    pupils: Object.keys(sheets).map((name) => ({ personId: name, name, team: null })),
  };
}

function atRandom(random) {
  const count = 1 + random(15);
  const sheet = () => Array.from({ length: count }, () => 'rrrww- '[random(7)]).join('');
  const sheets = Array.from({ length: 1 + random(30) }, (_, index) => [`p${index}`, sheet()]);
  return { count, ...played(Object.fromEntries(sheets), count) };
}

describe('the money', () => {
  test('climbs the ladder with each right answer, and a miss costs nothing but the streak', () => {
    const { play } = played({ ana: 'rwrr r-' });
    const purses = [1, 2, 3, 4, 5, 6, 7].map((revealed) => purseOf(play, 'ana', revealed));
    expect(purses.map(({ money }) => money)).toEqual([150, 150, 300, 450, 450, 945, 945]);
    expect(purses.map(({ streak }) => streak)).toEqual([1, 0, 1, 2, 2, 3, 0]);
    expect(purses[5].won).toEqual({ prize: 450, forStreak: 45, forSpeed: 0 });
    expect(purses[4].won).toBeNull();
  });

  test('rises with every right answer to the top prize, however many questions there are', () => {
    for (let count = 1; count <= 50; count++) {
      for (let right = 1; right <= count; right++)
        expect(worthOf(right, count)).toBeGreaterThan(worthOf(right - 1, count));
      expect(worthOf(count, count)).toBe(PRIZES[Math.min(count, 15) - 1]);
    }
  });

  test('ranks more right answers higher, and the leaders are never from the lower half', () => {
    const random = seeded(1);
    for (let game = 0; game < 200; game++) {
      const { play, pupils, count } = atRandom(random);
      const ranking = rankingOf(play, pupils, count);
      const rights = ranking.map(({ purse }) => purse.right);
      expect(rights).toEqual(rights.toSorted((one, other) => other - one));
      for (const { pupil, purse } of ranking) {
        const count = (isCounted) => ranking.filter((other) => isCounted(other.purse.money)).length;
        expect(standingsIn(ranking).get(pupil.personId)).toMatchObject({
          place: 1 + count((money) => money > purse.money),
          level: count((money) => money === purse.money) - 1,
        });
      }
      const { rows } = leadersOf(ranking);
      expect(rows.length).toBeLessThanOrEqual(5);
      expect(rows.filter(({ place, money }) => money === 0 || place > (ranking.length + 1) / 2)).toEqual([]);
    }
  });

  test('the best climber is whoever gained the most places', () => {
    const { play, pupils } = played({ ana: 'rrw', ben: 'rww', cai: 'rww', dev: 'wwr', eva: 'www' });
    expect(leadersOf(rankingOf(play, pupils, 3)).climber).toEqual({ pupil: pupils[3], moved: 2 });
  });
});

describe('the shared target', () => {
  test('is a share of the answers of those who are there', () => {
    const { play } = played({ ana: 'rrrr', ben: 'wrww', cai: 'w   ' }, 4);
    expect(targetOf(play.log, 1, 50, 3)).toMatchObject({ right: 1, needed: 6, money: 300 });
    expect(targetOf(play.log, 2, 50, 3)).toMatchObject({ right: 3, needed: 5, added: 2, money: 4500 });
    expect(targetOf(play.log, 4, 50, 3)).toMatchObject({ right: 5, money: 300_000, next: null });
    expect(targetOf(played({ ana: 'rrrr' }, 4).play.log, 4, 50, 1).money).toBe(302_000);
  });

  test('never takes back a prize, whoever comes, goes or misses', () => {
    const random = seeded(2);
    for (let game = 0; game < 200; game++) {
      const { play, pupils, count } = atRandom(random);
      let money = 0;
      for (let revealed = 0; revealed <= count; revealed++) {
        const target = targetOf(play.log, revealed, 55, pupils.length);
        expect(target.money).toBeGreaterThanOrEqual(money);
        money = target.money;
        if (target.next) expect([target.next.toGo > 0, target.next.money > money]).toEqual([true, true]);
      }
    }
  });
});

describe('in a room', () => {
  /** Ana answers the first question right at once, Ben right after ten seconds, and the others wrong. */
  async function firstQuestion(choices) {
    const server = await startServer();
    const lesson = await openLesson(server, ['Ana', 'Ben', 'Cai', 'Dev']);
    await lesson.start(QUIZ, { count: 1, ...choices });
    const { right, wrong } = optionsIn(lesson, QUIZ);
    for (const [index, pupil] of lesson.pupils.entries()) {
      await pupil.press(index < 2 ? right : wrong);
      server.advance(10_000);
    }
    expect(lesson.pupils[0].has('#won')).toBe(false);
    await lesson.teacher.press('#reveal');
    await lesson.reload();
    return lesson;
  }

  async function finish(lesson) {
    await lesson.teacher.press('#continue');
    await lesson.reload();
  }

  test('each pupil sees their own place, and the projector only the leaders', async () => {
    const { pupils, projector } = await firstQuestion({});
    const [ana, ben, cai] = pupils;
    expect([ana.text('#won'), ben.text('#won'), cai.has('#won')]).toEqual(['+€150', '+€150', false]);
    expect(ben.text('#side')).toContain('Streak: 1 Place 1 of 4 You share the lead with 1 other!');
    expect(cai.text('#side')).toMatch(/Place 3 of 4 (Ana|Ben) is just ahead, by €150\./);
    expect(projector.texts('#leaders b').sort()).toEqual(['Ana', 'Ben']);
    expect(projector.reply.text).not.toMatch(/\b(Cai|Dev)\b/);
  });

  test('a text browser numbers shared places and the stretch of ladder as the styles do', async () => {
    const numbers = (screen, list) => screen.all(`${list} li`).map((item) => Number(item.getAttribute('value')));
    const lesson = await firstQuestion({});
    expect(numbers(lesson.projector, '#leaders')).toEqual([1, 1]);
    await finish(lesson);
    expect(numbers(lesson.projector, '#podium')).toEqual([1, 1]);

    await lesson.start(QUIZ, { count: 15 });
    const [ana] = lesson.pupils;
    for (let asked = 0; asked < 3; asked++) {
      await ana.press(optionsIn(lesson, QUIZ).right);
      await lesson.teacher.press('#reveal');
      await finish(lesson);
    }
    expect(numbers(ana, '#ladder')).toEqual([3, 4, 5, 6, 7]);
  });

  test('speed pays only if the teacher asks, and changes no result', async () => {
    const lesson = await firstQuestion({ speed: 'on' });
    const [ana, ben] = lesson.pupils;
    expect([ana.text('#prize'), ben.text('#prize')]).toEqual(['€225', '€188']);
    expect(ana.text('#chase')).toBe('You lead! Ben is €37 behind.');
    await finish(lesson);
    expect(lesson.projector.texts('#podium b')).toEqual(['Ana', 'Ben']);
    const results = await resultsOf(lesson);
    expect(results.Ben).toEqual(results.Ana);
  });

  test.each([
    ['off', 'The class takes home €300'],
    ['together', 'The class takes home €9,000'],
  ])('with ranking=%s nobody has a place, and there is no podium', async (ranking, ending) => {
    const lesson = await firstQuestion({ ranking });
    const screens = [lesson.projector, ...lesson.pupils];
    expect(screens.filter((screen) => screen.has('#place, #leaders'))).toEqual([]);
    await finish(lesson);
    expect(screens.filter((screen) => screen.has('#place, #podium'))).toEqual([]);
    expect(lesson.projector.text('#game-over')).toContain(ending);
  });
});
