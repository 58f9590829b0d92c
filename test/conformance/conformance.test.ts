import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/app/games.js';
import { Form } from '../../src/lib/form.js';
import { LANGUAGES } from '../../src/lib/i18n/language.js';
import { Refusal } from '../../src/lib/refusal.js';
import { KIND_NAMES } from '../../src/quiz/kinds/index.js';
import { renderScreen } from '../../src/web/http/render-screen.js';
import { contextAt, seeded } from '../support/random.js';
import { slipOf, withEveryKind } from './every-kind.js';

/*
 * Each file in subjects/ default-exports:
 *   game            the rules
 *   present         (seen, visit) => Screen
 *   setup           (random) => Setup
 *   attempt         (state, random) => [actor, move], legal often enough to finish and illegal sometimes
 *   viewers         (state) => Actor[]
 *   withOtherSecret (state, viewer) => a state that differs only in what that viewer may not know, or null
 *   endless         true for a game with no end
 *   hasNoSecrets    true in place of withOtherSecret
 */
const subjects = Object.values(import.meta.glob('./subjects/*.ts', { eager: true, import: 'default' }));

const SEEDS = [1, 2, 3, 4, 5, 6];
const MOST_STEPS = 20_000;
const ENDLESS_STEPS = 300;

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const inner of Object.values(value)) deepFreeze(inner);
  return Object.freeze(value);
}

/** States are frozen, so a move or a refusal that changed one in place would throw. */
function playOut({ game, setup, attempt, endless }, seed) {
  const random = seeded(seed);
  let now = 0;
  let state = deepFreeze(game.start(setup(random), contextAt(now, random)));
  const moments = [{ state, now }];
  const refusals = [];
  for (let step = 0; step < (endless ? ENDLESS_STEPS : MOST_STEPS) && !game.isOver(state); step++) {
    const dueAt = game.clock?.dueAt(state) ?? null;
    const letTimeRunOut = dueAt !== null && random(20) === 0;
    if (letTimeRunOut) now = Math.max(now, dueAt);
    const context = contextAt(now, random);
    const next = letTimeRunOut
      ? game.clock.expire(state, context)
      : game.play(state, ...attempt(state, random), context);
    if (next instanceof Refusal) refusals.push(next);
    else {
      state = deepFreeze(next);
      moments.push({ state, now });
    }
  }
  return { moments, refusals, last: state };
}

function draw({ game, present }, { state, now }, viewer, language) {
  const visit = {
    language,
    csrfToken: 'csrf',
    query: new Form(),
    form: new Form(),
    publicOrigin: 'http://aula.test',
    prefers: () => true,
  };
  const view = game.view(state, viewer);
  const seen = { id: 'match', path: '/match', view, viewer, language: 'es', createdAt: 0, now, paused: false };
  const { regions } = renderScreen(visit, { path: seen.path, ...present(seen, visit) });
  return ['stage', 'announcer', 'sound'].map((id) => regions.whole(id)).join('');
}

/** About 40 moments spread over the game, and the last. */
const sample = (moments) =>
  moments.filter((_, index) => index % Math.ceil(moments.length / 40) === 0).concat(moments.at(-1));

test('every listed game and class mode has a subject', () => {
  const modes = GAMES.flatMap((game) => game.classModes ?? []);
  const covered = subjects.map(({ game }) => game.id);
  expect(covered).toEqual(
    expect.arrayContaining([...GAMES.map(({ section }) => section), ...modes].map(({ id }) => id)),
  );
});

const named = [...subjects, ...subjects.flatMap(withEveryKind)].map((one) => [one.game.id + (one.variant ?? ''), one]);

describe.each(named)('%s', (_name, subject) => {
  const { game, viewers } = subject;
  const plays = SEEDS.map((seed) => playOut(subject, seed));
  const moments = plays.flatMap((play) => sample(play.moments));

  test('state survives JSON and its own schema', () => {
    for (const { state } of moments) expect(game.schema.parse(JSON.parse(JSON.stringify(state)))).toStrictEqual(state);
  });

  test('the same seed plays the same game', () => {
    expect(playOut(subject, SEEDS[0]).last).toEqual(plays[0].last);
  });

  test('a refusal says why in every language', () => {
    const refusals = plays.flatMap((play) => play.refusals).slice(0, 500);
    expect(refusals.length).toBeGreaterThan(0);
    for (const { reason } of refusals) {
      for (const language of LANGUAGES) expect(reason.in(language)).toMatch(/^[^{}]+ [^{}]+$/);
    }
  });

  test('every view draws in every language', () => {
    for (const moment of moments) {
      for (const viewer of viewers(moment.state)) {
        for (const language of LANGUAGES)
          expect(draw(subject, moment, viewer, language)).not.toMatch(/undefined|NaN|\[object /);
      }
    }
  });

  if (game.concerns) {
    test('a change that is said not to concern a viewer leaves their view the same', () => {
      const steps = plays.flatMap((play) =>
        play.moments.slice(1).map(({ state }, index) => [play.moments[index].state, state]),
      );
      const missed = steps.flatMap(([before, after]) =>
        viewers(after).filter(
          (viewer) =>
            !game.concerns(before, after, viewer) &&
            !isDeepStrictEqual(game.view(before, viewer), game.view(after, viewer)),
        ),
      );
      expect(missed).toEqual([]);
    });
  }

  if (!subject.endless) {
    test('it finishes, and leaves no clock running', () => {
      for (const { last } of plays) expect([game.isOver(last), game.clock?.dueAt(last) ?? null]).toEqual([true, null]);
    });
  }

  if (!subject.hasNoSecrets) {
    test('changing only a secret leaves the HTML the same', () => {
      let compared = 0;
      const kinds = new Set();
      for (const moment of moments) {
        for (const viewer of viewers(moment.state)) {
          const state = subject.withOtherSecret(moment.state, viewer);
          if (!state) continue;
          expect(state).not.toEqual(moment.state);
          expect(draw(subject, { ...moment, state }, viewer, 'en')).toBe(draw(subject, moment, viewer, 'en'));
          compared++;
          kinds.add(subject.questionFor?.(moment.state, viewer)?.kind);
        }
      }
      expect(compared).toBeGreaterThan(SEEDS.length);
      // True or false is asked as a choice.
      if (subject.variant) expect(KIND_NAMES.filter((kind) => !kinds.has(kind))).toEqual(['true-false']);
    });
  }

  if (subject.variant && plays[0].last.pupils) {
    test('a wrong typed answer reaches nobody but the teacher and its writer', () => {
      const slips = moments.flatMap((moment) =>
        viewers(moment.state)
          .filter(({ role }) => role !== 'host')
          .flatMap((viewer) =>
            (draw(subject, moment, viewer, 'en').match(/slip-of-\w+/g) ?? []).map((slip) => ({ slip, viewer })),
          ),
      );
      // The teacher may answer for the contestant.
      expect(
        slips.filter(({ slip, viewer }) => slip !== slipOf(viewer) && !(viewer.id && slip === slipOf({}))),
      ).toEqual([]);
      expect(slips.length).toBeGreaterThan(0);
    });
  }
});
