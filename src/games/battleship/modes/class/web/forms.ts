import { sample } from '../../../../../engine/random.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { newLog } from '../../../../../quiz/answer-log.js';
import { deal } from '../../../../../quiz/dealing.js';
import type { SetupContext } from '../../../../../school/rooms/class-mode.js';
import type { Visit } from '../../../../../web/http/visit.js';
import { BOT_NAMES } from '../../../rules/bots/index.js';
import { readSpace } from '../../../web/forms.js';
import type { Setup } from '../rules/state.js';

/** About as many as a pupil answers in a duel at 10x10. The deck is written with every move. */
const DECK_SIZE = 50;

export function readSetup(visit: Visit, { edition, isHomework, random }: SetupContext): Setup | Refusal[] {
  const { form } = visit;
  const space = readSpace(form, false);
  if (space instanceof Refusal) return [space];
  const language = edition?.language ?? visit.language;
  const { cards: all = [], isInOrder } = edition ?? {};
  const cards = isInOrder ? all.slice(0, DECK_SIZE) : sample(all, DECK_SIZE, random);
  return {
    space,
    bot: form.oneOf('bot', BOT_NAMES) ?? 'medium',
    placesAtRandom: form.text('fleets') === 'random',
    log: newLog(cards.map((card) => deal(card, language, random))),
    isInOrder,
    language,
    isHomework,
  };
}
