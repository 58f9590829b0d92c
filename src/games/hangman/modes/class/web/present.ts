import type { Language } from '../../../../../lib/i18n/language.js';
import { drawPodium, drawRoster, STUCK_AFTER_MS } from '../../../../../school/rooms/standings.js';
import type { RosterLine } from '../../../../../school/rooms/views.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { Seen } from '../../../../../web/matches/match-view.js';
import type { Screen } from '../../../../../web/render/screen.js';
import { reusable } from '../../../../../web/render/view-folder.js';
import { messages as hangmanMessages } from '../../../rules/messages.js';
import { announceGuess, drawBoard, keysOf } from '../../../web/present-board.js';
import { views as hangmanViews, section } from '../../../web/views.js';
import { foundIn, type View, type Whereabouts } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { views } from './views.js';

type Part = Pick<Screen, 'stage' | 'announcement' | 'live'>;

function forPupil({ path, language }: Seen<View>, view: View & { for: 'pupil' }, reader: Language): Part {
  const { word, marks, count, art, isOver } = view;
  if (!word) return { stage: views.draw('finished', { isOver, found: foundIn(marks), count, marks }), live: 'waiting' };
  const { number, puzzle, hint, hintPicture } = word;
  const below = puzzle.ending
    ? views.draw('word-over', {
        action: `${path}/next`,
        number,
        isLast: number === count,
        verdict: hangmanViews.draw('verdict', {
          ...puzzle.ending,
          headline: hangmanMessages.say(puzzle.ending.verdict),
        }),
      })
    : hangmanViews.draw('keys', { action: `${path}/guess`, keys: keysOf(puzzle), word: number });
  const board = drawBoard({ puzzle, art, hint, hintPicture }, { content: language, reader }, below);
  return {
    stage: views.draw('guessing', { number, count, marks, board }),
    announcement: announceGuess(puzzle, reader),
  };
}

const lines: Record<Language, WeakMap<Whereabouts, RosterLine>> = { es: new WeakMap(), en: new WeakMap() };

function lineOf(whereabouts: Whereabouts, now: number, language: Language): RosterLine {
  const { current, row } = whereabouts;
  const status = !current ? 'done' : now - current.movedAt >= STUCK_AFTER_MS ? 'stuck' : 'busy';
  const known = lines[language].get(whereabouts);
  if (known?.status === status) return known;
  const t = messages.in(language);
  const note = current
    ? t('onWord', { number: current.number, left: current.missesLeft })
    : t('score', { found: row.found, count: row.marks.length });
  const line = reusable<RosterLine>({ status, note, ...row.pupil });
  lines[language].set(whereabouts, line);
  return line;
}

function forClass({ now }: Seen<View>, view: View & { for: 'class' }, language: Language): Part {
  const { isOver, words, count, whereabouts } = view;
  const rows = view.rows.map(reusable);
  const t = messages.in(language);
  const podium = isOver
    ? drawPodium(
        rows.map(({ pupil, found }) => ({ name: pupil.name, points: found, score: t('score', { found, count }) })),
      )
    : null;
  const roster = whereabouts && drawRoster(whereabouts.map((each) => lineOf(each, now, language)));
  return { stage: views.draw('progress', { rows, isOver, words, podium, roster }), live: 'waiting' };
}

export function present(seen: Seen<View>, { language }: Visit): Screen {
  const { view } = seen;
  const part = view.for === 'pupil' ? forPupil(seen, view, language) : forClass(seen, view, language);
  return { title: section.title, section, styles: ['games/hangman/modes/class/mode'], ...part };
}
