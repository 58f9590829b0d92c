import type { Language } from '../../../../../lib/i18n/language.js';
import { mention } from '../../../../../school/rooms/one-screen/outcome.js';
import type { ShowLook, ShowMatch } from '../../../../../school/rooms/one-screen/present.js';
import type { ScreenBody } from '../../../../../web/render/screen.js';
import { announceGuess, keysOf, presentBoard } from '../../../web/present-board.js';
import { soundOfGuess } from '../../../web/sound.js';
import { views as gameViews, section } from '../../../web/views.js';
import { views as classViews } from '../../class/web/views.js';
import { FOR_THE_WORD, teamHangman, type View } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { views } from './views.js';

function present({ view, path, language }: ShowMatch<View>, reader: Language): ScreenBody {
  const { number, count, puzzle } = view.game;
  const { ending } = puzzle;
  const team = mention(view.turn ?? 0, view.teams);
  const headline = ending?.verdict === 'won' ? messages.say('found', team) : messages.say('gotAway');
  const below = ending
    ? classViews.template('word-over', {
        action: `${path}/next`,
        number,
        isLast: number === count,
        verdict: gameViews.template('verdict', { ...ending, headline }),
      })
    : gameViews.template('keys', { action: `${path}/guess`, keys: keysOf(puzzle), word: number });
  const board = presentBoard(view.game, { content: view.game.language ?? language, reader }, below);
  const news = [announceGuess(puzzle, reader, headline), ending ? undefined : messages.say('turn', team)];
  return {
    stage: views.template('guessing', { number, count, ...team, isOpen: !ending, bonus: FOR_THE_WORD, board }),
    announcement: { key: 'news', in: (one: Language): string => news.map((part) => part?.in(one) ?? '').join(' ') },
    sound: soundOfGuess(puzzle, number),
  };
}

export const look: ShowLook<View> = {
  section: { ...section, style: 'games/hangman/modes/one-screen/mode' },
  rules: teamHangman,
  present,
};
