import { controlsIn, isShown, topModal } from './controls.js';

const BACK: string[] = ['PageUp', 'ArrowLeft', 'ArrowUp'];
const FORWARD: string[] = ['PageDown', 'ArrowRight', 'ArrowDown'];
/** With more controls than this in one form, such as hangman's keys, a row is chosen first. */
const FEW_CONTROLS = 14;
/** A second press this soon after the first was meant for the screen before. */
const TOO_SOON_MS = 350;

/** The controls that are pointed at together: a row of a large form, or just one. */
type Stop = HTMLElement[];

let pointed: Stop = [];
/** The row that has been entered, whose controls are then stops of their own. */
let entered: Stop = [];
let pressedAt = Number.NEGATIVE_INFINITY;

function rowsOf(controls: HTMLElement[]): Stop[] {
  const rows = new Map<number, Stop>();
  for (const control of controls) {
    const top = Math.round(control.getBoundingClientRect().top);
    rows.set(top, [...(rows.get(top) ?? []), control]);
  }
  return [...rows.values()];
}

/** The game's controls come first, and then those that undo or end it. */
function stops(): Stop[] {
  const forms = new Map<Element, HTMLElement[]>();
  for (const control of controlsIn(topModal() ?? document.getElementById('stage'))) {
    const isFolded = control.matches('details:not([open]) :not(summary)');
    if (control.tabIndex < 0 || isFolded || control.closest('#host-bar') || !isShown(control)) continue;
    const form = control.closest('form') ?? control;
    forms.set(form, [...(forms.get(form) ?? []), control]);
  }
  const rank = (form: Element): number => Number(form.closest('#tools,#lifelines,#boards') !== null);
  return [...forms]
    .sort(([one], [other]) => rank(one) - rank(other))
    .flatMap(([, controls]) => (controls.length > FEW_CONTROLS ? rowsOf(controls) : controls.map((one) => [one])))
    .flatMap((stop) => (stop.some((one) => entered.includes(one)) ? stop.map((one) => [one]) : [stop]));
}

function pointAt(stop: Stop): void {
  for (const control of pointed) control.classList.remove('pointed');
  pointed = stop;
  for (const control of stop) control.classList.add('pointed');
  if (!stop.some((control) => entered.includes(control))) entered = [];
  stop[0]?.focus();
}

function press(control: HTMLElement, { timeStamp }: KeyboardEvent): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
    control.dispatchEvent(new Event('change', { bubbles: true }));
  } else if (timeStamp - pressedAt > TOO_SOON_MS) {
    pressedAt = timeStamp;
    if (!control.matches('input,summary')) pointAt([]);
    control.click();
  }
}

function scan(event: KeyboardEvent): void {
  const all = stops();
  const place = all.findIndex((stop) => stop.some((control) => control === document.activeElement));
  const stop = all[place] ?? [];
  const [first] = stop;
  const isText = first?.matches('input:not([type=checkbox])');
  if (!first || isText || BACK.includes(event.key)) {
    // Going on from the middle of a row that nobody has pointed at yet would skip that row.
    const isNewRow = stop.length > 1 && !pointed.includes(stop[0] ?? document.body);
    pointAt(isNewRow ? stop : (all[(place + 1) % all.length] ?? []));
  } else if (stop.length === 1) {
    press(first, event);
  } else if (pointed.includes(first)) {
    entered = stop;
    pointAt([first]);
  } else {
    pointAt(stop);
  }
}

/**
 * On a page with `data-clicker`, a presenter's two buttons play the game: "back" points at the next control, and
 * "forward" presses it. This must listen before the keys that press a control by its letter.
 */
export function listenForClicker(): void {
  const { classList } = document.documentElement;
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target } = event;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (isShortcut || document.body.dataset.keys === 'off' || !document.querySelector('[data-clicker]')) return;
    const isInText = target instanceof HTMLInputElement && target.type !== 'checkbox';
    // A clicker's button for blanking the slides sends "b", which would answer B.
    const isBlanking = key === 'b' && !isInText && classList.contains('clicking');
    const isInGrid = target instanceof Element && target.matches('[data-arrows] *,.scroller');
    // Someone who came by Tab or the mouse expects the arrows to move through a text or across a grid.
    const hasOwnArrows = isInGrid || (isInText && target.value !== '');
    const isOwnArrow = hasOwnArrows && key.startsWith('Arrow') && !classList.contains('clicking');
    const entersRow = key === 'Enter' && pointed.length > 1 && pointed[0] === target;
    const isScan = [...BACK, ...FORWARD].includes(key) && !isOwnArrow;
    if (isScan || entersRow || isBlanking) {
      event.preventDefault();
      event.stopImmediatePropagation();
      classList.add('clicking');
      if (!isBlanking && (!event.repeat || BACK.includes(key))) scan(event);
    } else if (key === 'Tab' || /^[\p{L}\p{N}]$/u.test(key)) {
      putAway();
    }
  };
  const putAway = (): void => {
    classList.remove('clicking');
    pointAt([]);
  };
  document.addEventListener('keydown', onKeyDown);
  document.addEventListener('pointerdown', putAway);
}
