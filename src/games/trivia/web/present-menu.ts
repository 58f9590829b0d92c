import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { formatList } from '../../../lib/i18n/format.js';
import type { Language } from '../../../lib/i18n/language.js';
import { itemAt, total } from '../../../lib/lists.js';
import type { Visit } from '../../../web/http/visit.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import type { Screen } from '../../../web/render/screen.js';
import { messages } from '../rules/messages.js';
import type { View } from '../rules/view.js';
import { namesOf } from './present.js';
import { pieceOf, wheelOf } from './present-board.js';
import { type SavedGame, section, views } from './views.js';

export const LOAD_PATH = '/trivia/load';
const SAVED_A_PAGE = 8;

export function menuScreen(): Screen {
  return { title: section.title, section, stage: views.template('menu', wheelOf()) };
}

export function rulesScreen(): Screen {
  return { title: messages.say('instructions'), section, stage: views.template('rules', wheelOf()) };
}

export function summaryOf({ view }: MatchView<View>): Phrase {
  if (view.freeSeats > 0) return messages.say('waitingFor', { count: view.freeSeats });
  return { key: 'summary', in: (language: Language): string => formatList(namesOf(view, language), language) };
}

function savedGame({ view, path, createdAt, paused }: MatchView<View>, language: Language): SavedGame {
  const { tokens, terms } = view.contest;
  return {
    path,
    createdAt,
    paused,
    length: terms.length,
    freeSeats: view.freeSeats,
    canDelete: view.isInCharge,
    wedgesToWin: terms.categories.length,
    answers: total(tokens.flatMap(({ right, wrong }) => [...right, ...wrong])),
    players: namesOf(view, language).map((name, index) => {
      const token = itemAt(tokens, index);
      return { name, piece: pieceOf(token, index, terms.categories), wedges: token.wedges.length };
    }),
  };
}

export function loadScreen(saved: MatchView<View>[], { query, language }: Visit): Screen {
  const pages = Math.max(1, Math.ceil(saved.length / SAVED_A_PAGE));
  const page = Math.min(query.wholeNumber('page', 1) ?? 1, pages);
  const games = saved.slice((page - 1) * SAVED_A_PAGE, page * SAVED_A_PAGE).map((match) => savedGame(match, language));
  const stage = views.template('load', { games, pager: { path: LOAD_PATH, page, pages } });
  return { title: messages.say('loadGame'), section, stage };
}

export function deleteScreen(match: MatchView<View>, { language }: Visit): Screen {
  return { title: messages.say('deleteTitle'), section, stage: views.template('delete', savedGame(match, language)) };
}
