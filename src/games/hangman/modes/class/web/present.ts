import { type Language, perLanguage } from '../../../../../lib/i18n/language.js';
import { total } from '../../../../../lib/lists.js';
import { leadersOf } from '../../../../../school/rooms/leaders.js';
import { podiumOf, rosterOf, STUCK_AFTER_MS } from '../../../../../school/rooms/standings.js';
import type { RosterLine } from '../../../../../school/rooms/views.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { MatchView } from '../../../../../web/matches/match-view.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Screen, ScreenBody } from '../../../../../web/render/screen.js';
import { soundNamed } from '../../../../../web/render/sounds.js';
import { reusable } from '../../../../../web/render/view-folder.js';
import { messages as hangmanMessages } from '../../../rules/messages.js';
import { announceGuess, keysOf, presentBoard } from '../../../web/present-board.js';
import { soundOfGuess } from '../../../web/sound.js';
import { views as hangmanViews, section } from '../../../web/views.js';
import { messages } from '../rules/messages.js';
import { foundIn } from '../rules/state.js';
import type { View, Whereabouts } from '../rules/view.js';
import { views } from './views.js';

function forPupil({ path, language }: MatchView<View>, view: View & { for: 'pupil' }, reader: Language): ScreenBody {
  const { word, marks, count, art, isOver } = view;
  if (!word) return { stage: views.template('finished', { isOver, found: foundIn(marks), count, marks }) };
  const { number, puzzle, hint, hintPicture } = word;
  const below = puzzle.ending
    ? views.template('word-over', {
        action: `${path}/next`,
        number,
        isLast: number === count,
        verdict: hangmanViews.template('verdict', {
          ...puzzle.ending,
          headline: hangmanMessages.say(puzzle.ending.verdict),
        }),
      })
    : hangmanViews.template('keys', { action: `${path}/guess`, keys: keysOf(puzzle), word: number });
  const board = presentBoard({ puzzle, art, hint, hintPicture }, { content: view.language ?? language, reader }, below);
  return {
    stage: views.template('guessing', { number, count, marks, board }),
    announcement: announceGuess(puzzle, reader),
    sound: soundOfGuess(puzzle, number),
  };
}

const linesIn = perLanguage(() => new WeakMap<Whereabouts, RosterLine>());

function rosterLineOf(whereabouts: Whereabouts, now: number, language: Language): RosterLine {
  const { current, row } = whereabouts;
  const status = !current ? 'done' : now - current.movedAt >= STUCK_AFTER_MS ? 'stuck' : 'busy';
  const known = linesIn(language).get(whereabouts);
  if (known?.status === status) return known;
  const t = messages.in(language);
  const note = current
    ? t('onWord', { number: current.number, left: current.missesLeft })
    : t('score', { found: row.found, count: row.marks.length });
  const line = reusable<RosterLine>({ status, note, ...row.pupil });
  linesIn(language).set(whereabouts, line);
  return line;
}

/** The wall shows what the class has found together and who leads, and never who is behind. */
function wallOf({ rows, count }: View & { for: 'class' }): Renderable {
  const words = Array.from({ length: count }, (_, word) => rows.filter(({ marks }) => marks[word] === 'won').length);
  const leaders = leadersOf(
    messages.say('leaders'),
    rows.map(({ pupil, found }) => ({ ...pupil, points: found })),
  );
  return views.template('wall', { found: total(words), pupils: rows.length, words, leaders });
}

function forClass({ now }: MatchView<View>, view: View & { for: 'class' }, language: Language): ScreenBody {
  const { isOver, words, count, whereabouts } = view;
  if (!isOver && !whereabouts) return { stage: wallOf(view) };
  const rows = view.rows.map(reusable);
  const t = messages.in(language);
  const podium = isOver
    ? podiumOf(rows.map(({ pupil, found }) => ({ ...pupil, points: found, score: t('score', { found, count }) })))
    : null;
  const roster = whereabouts && rosterOf(whereabouts.map((each) => rosterLineOf(each, now, language)));
  const found = total(rows.map((row) => row.found));
  const sound = isOver ? soundNamed('win', 'end') : found > 0 ? soundNamed('right', found) : undefined;
  return { stage: views.template('progress', { rows, isOver, words, podium, roster }), sound };
}

export function present(match: MatchView<View>, { language }: Visit): Screen {
  const { view } = match;
  const body = view.for === 'pupil' ? forPupil(match, view, language) : forClass(match, view, language);
  return { title: section.title, section, styles: ['games/hangman/modes/class/mode'], ...body };
}
