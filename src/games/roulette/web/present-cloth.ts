import type { Form } from '../../../lib/form.js';
import type { Language } from '../../../lib/i18n/language.js';
import type { Visit } from '../../../web/http/visit.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import type { Modal } from '../../../web/render/views.js';
import { messages } from '../rules/messages.js';
import { BET_KINDS, isSameSpot, ODDS, type Spot, TARGETS } from '../rules/spots.js';
import type { TableView } from '../rules/view.js';
import { type Cloth, type Square, views } from './views.js';
import { colourOf } from './wheel.js';

export function labelOf({ kind, target }: Spot, language: Language): string {
  const t = messages.in(language);
  const number = Number(target);
  if (kind === 'straight') return t('straightOn', { target });
  if (kind === 'parity') return t(target === 'odd' ? 'odd' : 'even');
  if (kind === 'row') return t('rowOn', { target, first: number * 3 - 2, last: number * 3 });
  return t('columnOn', { target, first: number, last: 33 + number });
}

/** The spots in reading order: zero, each row with its three numbers, the columns, and then even and odd. */
const SPOTS: Spot[] = [
  { kind: 'straight', target: '0' },
  ...TARGETS.row.flatMap((row): Spot[] => [
    ...[2, 1, 0].map((back): Spot => ({ kind: 'straight', target: String(Number(row) * 3 - back) })),
    { kind: 'row', target: row },
  ]),
  ...TARGETS.column.map((target): Spot => ({ kind: 'column', target })),
  ...TARGETS.parity.map((target): Spot => ({ kind: 'parity', target })),
];

/** `--r` counts along the cloth and `--c` across it; the stylesheet places zero, even and odd by id. */
function placeOf({ kind, target }: Spot): string {
  const number = Number(target);
  if (kind === 'parity' || number === 0) return '';
  if (kind === 'row') return `--r:${number + 1};--c:0`;
  return kind === 'column' ? `--r:14;--c:${number}` : `--r:${Math.ceil(number / 3) + 1};--c:${((number - 1) % 3) + 1}`;
}

function markOf(spot: Spot, label: string): string {
  const number = Number(spot.target);
  if (spot.kind === 'row') return `${number * 3 - 2}–${number * 3}`;
  if (spot.kind === 'column') return `Col. ${number}`;
  return spot.kind === 'parity' ? label : spot.target;
}

type BlankSquare = Pick<Square, 'id' | 'spot' | 'look' | 'place' | 'mark' | 'label'>;
const blankCloths: Partial<Record<Language, BlankSquare[]>> = {};

function blankSquare(spot: Spot, language: Language): BlankSquare {
  const label = labelOf(spot, language);
  const isNumber = spot.kind === 'straight';
  return {
    id: `square-${spot.kind === 'row' || spot.kind === 'column' ? `${spot.kind}-` : ''}${spot.target}`,
    spot: `${spot.kind}-${spot.target}`,
    look: isNumber ? colourOf(Number(spot.target)) : spot.kind,
    place: placeOf(spot),
    mark: markOf(spot, label),
    label,
  };
}

export function clothOf(view: TableView, path: string, language: Language): Cloth {
  blankCloths[language] ??= SPOTS.map((spot) => blankSquare(spot, language));
  const squares = blankCloths[language].map((square): Square => {
    const bets = view.bets.filter(({ kind, target }) => square.spot === `${kind}-${target}`);
    const mine = bets.filter((bet) => bet.isMine);
    return {
      ...square,
      href: view.me && `${path}/bet?kind=${square.spot.replace('-', '&target=')}`,
      bets: [...mine, ...bets.filter((bet) => !bet.isMine)],
      isMine: view.me !== null && mine.length > 0,
    };
  });
  return { path, round: view.round, squares, canBet: view.me !== null };
}

/** The query that reopens the bet form with a new kind. It keeps the typed chips and drops the old target. */
export function queryForKind(form: Form): string {
  return new URLSearchParams({ kind: form.text('kind'), chips: form.text('chips').slice(0, 20) }).toString();
}

export function betModal(
  { view, path }: MatchView<TableView>,
  { form, query, language }: Visit,
  usualChips = '',
): Modal | null {
  if (!view.me || view.me.result) return null;
  const t = messages.in(language);
  const asked = form.has('kind') ? form : query;
  const kind = asked.oneOf('kind', BET_KINDS) ?? 'straight';
  const target = form.has('change') ? '' : (asked.oneOf('target', TARGETS[kind]) ?? '');
  const odds = ODDS[view.rules.odds];
  const body = views.template('bet-form', {
    path,
    round: view.round,
    kind,
    kinds: BET_KINDS.map((value) => ({ value, label: t('kindPays', { kind: t(value), odds: odds[value] }) })),
    target,
    targets: [
      { value: '', label: t('choose') },
      ...TARGETS[kind].map((value) => ({
        value,
        label: kind === 'straight' ? value : labelOf({ kind, target: value }, language),
      })),
    ],
    chips: asked.text('chips') || usualChips,
    unit: view.unit,
    owned: t(`${view.unit}Count`, { count: view.me.chips }),
    bets: view.bets.filter((bet) => isSameSpot(bet, { kind, target })),
  });
  return { title: messages.say('yourBet'), closePath: path, body };
}
