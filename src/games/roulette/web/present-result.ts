import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Language } from '../../../lib/i18n/language.js';
import type { Renderable } from '../../../web/render/context.js';
import { messages } from '../rules/messages.js';
import type { SpinResult } from '../rules/state.js';
import type { Unit } from '../rules/view.js';
import { labelOf } from './present-cloth.js';
import { type Ball, type ResultPage, views } from './views.js';
import { angleOf, colourOf } from './wheel.js';

export function ballOf(number: number): Ball {
  return { number, colour: colourOf(number) };
}

export function netOf({ bets }: SpinResult, unit: Unit, language: Language): Phrase {
  if (bets.length === 0) return messages.say('noBets');
  const net = bets.reduce((sum, bet) => sum + bet.returned - bet.chips, 0);
  const amount = messages.in(language)(`${unit}Count`, { count: Math.abs(net) });
  return net === 0 ? messages.say('netEven') : messages.say(net > 0 ? 'netWon' : 'netLost', { amount });
}

export function presentResult(
  result: SpinResult,
  language: Language,
  details: Pick<ResultPage, 'unit' | 'net' | 'next'>,
): Renderable {
  return views.template('result', {
    round: result.round,
    ball: ballOf(result.number),
    angle: angleOf(result.number),
    bets: result.bets.map((bet) => ({ ...bet, label: labelOf(bet, language) })).sort((a, b) => b.returned - a.returned),
    ...details,
  });
}

export function announceResult(result: SpinResult, net: Phrase, language: Language): Phrase {
  const t = messages.in(language);
  const number = t('cameUp', { number: result.number, colour: t(colourOf(result.number)) });
  return messages.say('resultSpoken', { number, net: net.in(language) });
}
