import type { Form } from '../../../lib/form.js';
import { readCents } from '../../../lib/i18n/read-number.js';
import { Refusal } from '../../../lib/refusal.js';
import { readName } from '../../../school/players/person.js';
import type { Players } from '../../../school/players/players.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Move, RoundMove } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { BET_KINDS, type Spot, TARGETS } from '../rules/spots.js';
import type { Unit } from '../rules/view.js';

export async function readJoin(visit: Visit, players: Players, archived: number): Promise<Move | Refusal> {
  const name = readName(visit.form.text('name'));
  if (name instanceof Refusal) return name;
  const cents = readCents(visit.form.text('money'));
  if (!cents) return new Refusal(messages.say('badMoney'), 'money');
  return { type: 'join', person: await players.proposeName(await visit.player(), name), cents, archived };
}

function readChips(form: Form, field: string, unit: Unit = 'chips'): number | Refusal {
  return form.wholeNumber(field, 1) ?? new Refusal(messages.say(unit === 'points' ? 'badPoints' : 'badChips'), field);
}

export function readBuy({ form }: Visit): Move | Refusal {
  const chips = readChips(form, 'amount');
  return chips instanceof Refusal ? chips : { type: 'buy', chips };
}

function readSpot(kindText: string, target: string): Spot | Refusal {
  const kind = BET_KINDS.find((known) => known === kindText);
  if (!kind) return new Refusal(messages.say('badKind'), 'kind');
  return TARGETS[kind].includes(target) ? { kind, target } : new Refusal(messages.say('badTarget'), 'target');
}

export function readBet(visit: Visit, getMatch: () => { view: { unit: Unit } }): RoundMove | Refusal {
  const [{ form }, { view }] = [visit, getMatch()];
  // With scripts off, the kind can change while the list still offers the targets of the old kind. The player must
  // choose again, or a bet meant for row 3 would land on column 3.
  const listed = form.oneOf('listed', BET_KINDS);
  if (listed && listed !== form.oneOf('kind', BET_KINDS) && TARGETS[listed].includes(form.text('target'))) {
    visit.form = form.with({ target: '' });
    return new Refusal(messages.say('kindChanged'), 'target');
  }
  const spot = readSpot(form.text('kind'), form.text('target').trim());
  if (spot instanceof Refusal) return spot;
  const chips = readChips(form, 'chips', view.unit);
  return chips instanceof Refusal ? chips : { type: 'bet', round: form.wholeNumber('round'), spot, chips };
}

/** The field `spot` names a square, such as `row-4`. */
export function readSquare(form: Form): Spot | Refusal {
  const [kind = '', target = ''] = form.text('spot').split('-');
  return readSpot(kind, target);
}

export function readTakeBack({ form }: Visit): RoundMove | Refusal {
  const spot = readSquare(form);
  return spot instanceof Refusal
    ? new Refusal(messages.say('noSuchBet'))
    : { type: 'takeBack', round: form.wholeNumber('round'), spot };
}
