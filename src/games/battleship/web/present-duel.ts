import type { Form } from '../../../lib/form.js';
import type { Renderable } from '../../../web/render/context.js';
import type { ScreenBody } from '../../../web/render/screen.js';
import { ORIENTATIONS } from '../rules/craft.js';
import type { DuelView } from '../rules/duel/view.js';
import { messages } from '../rules/messages.js';
import { otherSide, type Pair, SIDES, type Side } from '../rules/sides.js';
import { chartOf, craftCard, type Viewpoint } from './present-chart.js';
import { announceStatus, statusOf } from './present-status.js';
import { soundOf } from './sound.js';
import { type Chart, type DuelStatus, views } from './views.js';

/** All that a duel's screen needs from the match around it. */
export interface DuelOptions extends Viewpoint {
  names: Pair<string>;
  /** The addresses that the forms post to. In 3D they must name the layer. */
  actions: { place: string; fire: string };
  /** The form being answered, so that a refusal keeps the chosen craft and orientation. */
  form: Form;
  /** The match's own controls, such as resigning or a rematch. Its root element needs an id. */
  aside: Renderable;
  /** During the battle, this replaces the duel's own status. */
  status?: DuelStatus;
  /** During the battle, a task to do before firing. It replaces the viewer's fleet, and its root must be `#panel`. */
  panel?: Renderable;
}

function placingScreen(view: DuelView, side: Side, options: DuelOptions): ScreenBody {
  const { space, boards, unplaced, ready } = view;
  const { form, language, names, actions, aside } = options;
  const t = messages.in(language);
  const next = form.oneOf('craft', unplaced) ?? unplaced[0];
  const headline = next ? t('placeFleet') : t('fleetPlaced');
  const stage = views.template('placing', {
    action: actions.place,
    headline,
    rival: t(ready[otherSide(side)] ? 'isReady' : 'isPlacing', { name: names[otherSide(side)] }),
    chart: chartOf({ id: 'own', title: t('yourFleet'), isClickable: !!next }, space, boards[side], options),
    crafts: unplaced.map((craft) => ({ ...craftCard(craft), isChosen: craft === next })),
    orientation: form.oneOf('orientation', ORIENTATIONS) ?? boards[side].crafts.at(-1)?.placement.orientation ?? 'EAST',
    orientations: ORIENTATIONS,
    canUndo: boards[side].crafts.length > 0,
    aside,
  });
  const announcement = next ? messages.say('nextCraft', { craft: t(next) }) : messages.say('fleetPlaced');
  return { stage, announcement };
}

function battleScreen(view: DuelView, side: Side, options: DuelOptions): ScreenBody {
  const { space, boards, ending } = view;
  const { language, names, actions, aside, panel, status = statusOf(view, names, language) } = options;
  const t = messages.in(language);
  const enemy = otherSide(side);
  const title = t('fleetOf', { name: names[enemy] });
  const stage = views.template('battle', {
    status,
    aim: { action: actions.fire, isWaiting: status.tone === 'wait', isClosed: ending !== null || !!panel },
    panel: panel ?? views.template('no-panel', null),
    enemy: chartOf({ id: 'sea', title, isClickable: true }, space, boards[enemy], options),
    own: chartOf({ id: 'own', title: t('yourFleet'), isClickable: false }, space, boards[side], options),
    aside,
  });
  return { stage, announcement: announceStatus(status), sound: soundOf(view) };
}

/** Both boards side by side, with nothing to click but their layers. */
export function onlookerScreen(view: DuelView, options: Omit<DuelOptions, 'actions' | 'form'>): ScreenBody {
  const { names, language, aside } = options;
  const status = statusOf(view, names, language);
  const charts = SIDES.map((side): Chart => {
    const title = messages.in(language)('fleetOf', { name: names[side] });
    return chartOf({ id: `side${side + 1}`, title, isClickable: false }, view.space, view.boards[side], options);
  });
  const stage = views.template('onlooker', { status, charts, aside });
  return { stage, announcement: announceStatus(status), sound: soundOf(view) };
}

export function presentDuel(view: DuelView, options: DuelOptions): ScreenBody {
  const { side, ready, ending } = view;
  if (side === null) return onlookerScreen(view, options);
  return (ready[side] || ending ? battleScreen : placingScreen)(view, side, options);
}
