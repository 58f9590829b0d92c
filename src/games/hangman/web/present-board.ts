import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Language } from '../../../lib/i18n/language.js';
import type { Content } from '../../../quiz/content/content.js';
import { renderInline } from '../../../quiz/content/views.js';
import { ALPHABETS, BLANK } from '../../../quiz/letters.js';
import type { Renderable } from '../../../web/render/context.js';
import { reusable } from '../../../web/render/view-folder.js';
import { messages } from '../rules/messages.js';
import type { Art, PuzzleView } from '../rules/puzzle.js';
import { type Board, type Clue, type Key, views } from './views.js';

function spokenClue(clue: string, reader: Language): string {
  const t = messages.in(reader);
  const names: Record<string, string> = { [BLANK]: t('blank'), ' ': t('space') };
  return t('spokenClue', { letters: [...clue].map((character) => names[character] ?? character).join(', ') });
}

function clueOf({ clue }: PuzzleView, language: Language, reader: Language): Clue {
  const words = clue.split(' ').map((word) => [...word]);
  const longestWord = Math.max(...words.map((word) => word.length));
  return {
    words: words.map((word) => word.map((character) => ({ character, kind: character === BLANK ? 'blank' : 'shown' }))),
    size: clue.length > 30 || longestWord > 14 ? 'longest' : clue.length > 9 ? 'long' : 'short',
    spoken: spokenClue(clue, reader),
    language,
  };
}

const KEYS: Map<string, Record<Key['mark'], Key>> = new Map(
  [...ALPHABETS.spanish].map((letter) => {
    const key = (mark: Key['mark']): Key => reusable({ letter, mark });
    return [letter, { '': key(''), hit: key('hit'), miss: key('miss') }];
  }),
);

export function keysOf({ alphabet, tried }: PuzzleView): Key[] {
  const marks = new Map(tried.map(({ letter, isHit }): [string, Key['mark']] => [letter, isHit ? 'hit' : 'miss']));
  return [...alphabet].map((letter) => KEYS.get(letter)?.[marks.get(letter) ?? ''] ?? { letter, mark: '' });
}

export function presentBoard(
  { puzzle, art, hint, hintPicture }: Pick<Board, 'puzzle' | 'hintPicture'> & { art: Art; hint: Content | null },
  languages: { content: Language; reader: Language },
  below: Renderable,
): Renderable {
  const picture = { file: `pictures/hangman/${art}-${puzzle.picture}.svg`, step: puzzle.picture };
  return views.template('board', {
    puzzle,
    clue: clueOf(puzzle, languages.content, languages.reader),
    picture,
    hint: hint ? renderInline(hint) : null,
    hintPicture,
    below,
  });
}

export function announceGuess(puzzle: PuzzleView, reader: Language, headline?: Phrase): Phrase | undefined {
  const last = puzzle.tried.at(-1);
  if (puzzle.ending) {
    const verdict = (headline ?? messages.say(puzzle.ending.verdict)).in(reader);
    return messages.say('ending', { verdict, word: puzzle.ending.word });
  }
  if (last?.isHit) return messages.say('hit', { letter: last.letter, clue: spokenClue(puzzle.clue, reader) });
  return last && messages.say('miss', { letter: last.letter, left: puzzle.missesLeft });
}
