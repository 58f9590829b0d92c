import type { Language } from '../../../../../lib/i18n/language.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { TableView } from '../../../rules/view.js';
import { clothOf } from '../../../web/present-cloth.js';
import { ballOf } from '../../../web/present-result.js';
import { views as tableViews } from '../../../web/views.js';
import { views } from './views.js';

export function lastNumbersOf({ lastNumbers }: TableView): Renderable | null {
  return lastNumbers.length > 0 ? tableViews.template('last-numbers', lastNumbers.map(ballOf)) : null;
}

/** The table while bets are open, with a pupil's or the class's own controls and figures. */
export function presentOpenRound(
  view: TableView,
  path: string,
  language: Language,
  own: { controls: Renderable; figures: Renderable },
): Renderable {
  const cloth = tableViews.template('cloth', clothOf(view, path, language));
  return views.template('felt', { ...own, round: view.round, lastNumbers: lastNumbersOf(view), cloth });
}
