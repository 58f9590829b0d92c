import { Refusal } from '../../../../lib/refusal.js';
import type { ClassMode } from '../../../../school/rooms/class-mode.js';
import type { Press } from '../../../../school/rooms/one-screen/game.js';
import { oneScreenMode } from '../../../../school/rooms/one-screen/mode.js';
import { addKindChange } from '../../web/bet-routes.js';
import { readBet, readTakeBack } from '../../web/forms.js';
import type { Move } from '../lab/rules/game.js';
import { POINTS, readSetup, readSimulation, readTab } from '../lab/web/forms.js';
import { teamLab } from './rules/game.js';
import { messages } from './rules/messages.js';
import { look, teamBetModal } from './web/present.js';
import { views } from './web/views.js';

/** The lab's moves name their round, so they need no step. */
function pressOf(move: Move | Refusal): Press<Move> | Refusal {
  return move instanceof Refusal ? move : { step: null, move };
}

export const oneScreenLabMode: ClassMode = oneScreenMode({
  ...look,
  oneScreenOf: 'roulette-lab',
  rules: teamLab,
  title: messages.say('title'),
  blurb: messages.say('blurb'),
  setupFields: () => views.template('fields', POINTS),
  readSetup(visit) {
    const terms = readSetup(visit);
    return Array.isArray(terms) ? terms : { terms, seconds: null };
  },
  addActions(pages, { router, pattern }) {
    addKindChange(router, pattern, pages, teamBetModal);
    pages
      .action(
        'bet',
        (visit, getMatch) => pressOf(readBet(visit, () => ({ view: getMatch().view.game.table }))),
        teamBetModal,
      )
      .action('take-back', (visit) => pressOf(readTakeBack(visit)))
      .action('ready', ({ form }) => pressOf({ type: 'ready', round: form.wholeNumber('round'), isReady: true }))
      .action('show', (visit) => pressOf(readTab(visit)))
      .action('simulate', (visit) => pressOf(readSimulation(visit)));
    for (const type of ['spin', 'continue'] as const) {
      pages.action(type, ({ form }) => pressOf({ type, round: form.wholeNumber('round') }));
    }
  },
});
