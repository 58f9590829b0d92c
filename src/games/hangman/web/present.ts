import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { formatLanguage } from '../../../lib/i18n/format.js';
import { chooseLanguage, type Language } from '../../../lib/i18n/language.js';
import type { Banks } from '../../../school/banks/banks.js';
import type { Explanation } from '../../../web/http/problem.js';
import type { Visit } from '../../../web/http/visit.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import { invitationTo } from '../../../web/matches/new-match.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Screen } from '../../../web/render/screen.js';
import { messages } from '../rules/messages.js';
import { ARTS, type Verdict } from '../rules/puzzle.js';
import type { State } from '../rules/state.js';
import type { View } from '../rules/view.js';
import { ANY_THEME } from './forms.js';
import { announceGuess, keysOf, presentBoard } from './present-board.js';
import { soundOfGuess } from './sound.js';
import { type SetupOptions, section, views } from './views.js';
import { DIFFICULTIES, THEMES, WORD_LANGUAGES } from './words.js';

export function setupOptions(language: Language): SetupOptions {
  const t = messages.in(language);
  return {
    themes: [{ value: ANY_THEME, label: t('anyTheme') }, ...THEMES.map((value) => ({ value, label: t(value) }))],
    difficulties: DIFFICULTIES.map((value) => ({ value, label: t(value) })),
    languages: WORD_LANGUAGES.map((value) => ({ value, label: formatLanguage(value, language) })),
    language: chooseLanguage([language], WORD_LANGUAGES),
    arts: ARTS.map((value) => ({ value, label: t(value) })),
  };
}

export async function setupScreen({ language, query }: Visit, banks: Banks): Promise<Screen> {
  const options = await banks.options('words', language);
  const stage = views.template('setup', { ...setupOptions(language), banks: options, bank: query.text('bank') });
  return { title: section.title, section, path: '/hangman', stage };
}

export function rulesScreen(): Screen {
  return { title: messages.say('rulesTitle'), section, stage: views.template('rules', null) };
}

export function whyClosed({ setter }: State): Explanation | null {
  return setter && { title: messages.say('wordTaken'), text: messages.say('wordTakenText') };
}

function headlineOf(verdict: Verdict, isSetter: boolean): Phrase {
  return messages.say(isSetter ? (verdict === 'won' ? 'friendWon' : 'friendLost') : verdict);
}

function belowBoard({ view, path }: MatchView<View>, visit: Visit): Renderable {
  const { puzzle, drawn, art, isSetter, invitationCode } = view;
  if (puzzle.ending) {
    const headline = headlineOf(puzzle.ending.verdict, isSetter);
    return views.template('ending', {
      ...puzzle.ending,
      headline,
      drawn,
      art,
      missesAllowed: puzzle.misses + puzzle.missesLeft,
    });
  }
  if (isSetter)
    return views.template('watching', { invitation: invitationCode ? invitationTo(visit, invitationCode) : null });
  return views.template('keys', { action: `${path}/guess`, keys: keysOf(puzzle) });
}

export function presentGame(match: MatchView<View>, visit: Visit): Screen {
  const { puzzle, isSetter } = match.view;
  const headline = puzzle.ending ? headlineOf(puzzle.ending.verdict, isSetter) : undefined;
  return {
    title: section.title,
    section,
    stage: presentBoard(
      match.view,
      { content: match.view.language ?? match.language, reader: visit.language },
      belowBoard(match, visit),
    ),
    announcement: announceGuess(puzzle, visit.language, headline),
    sound: soundOfGuess(puzzle),
    live: isSetter && !puzzle.ending,
  };
}
