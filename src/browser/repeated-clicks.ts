import { onHtmx } from './events.js';
import { LastPress, STEPPER } from './last-press.js';

const PRESSABLE = 'a[href],button,summary';
/** How far, in pixels, a second tap may land from the first, and how far a hand may slip off the control's edge. */
const REACH = 32;
const SLIP = 2;

interface Point {
  clientX: number;
  clientY: number;
}

/** The part of a control that is near a point, as CSS. It stops at the control's edge, so neighbours stay usable. */
function areaAround({ clientX, clientY }: Point, control: Element): string {
  const box = control.getBoundingClientRect();
  const left = Math.max(clientX - REACH, Math.min(box.left, clientX - SLIP));
  const top = Math.max(clientY - REACH, Math.min(box.top, clientY - SLIP));
  const right = Math.min(clientX + REACH, Math.max(box.right, clientX + SLIP));
  const bottom = Math.min(clientY + REACH, Math.max(box.bottom, clientY + SLIP));
  return `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
}

function controlAt({ clientX, clientY }: Point): Element | null | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest(PRESSABLE);
}

/** When someone else's move swaps the control under the pointer for another, a click on its way was meant for the old one. */
function watchUnderPointer(cover: (area: string) => void): void {
  let pointer: Point | undefined;
  let label: string | null | undefined;
  for (const type of ['pointermove', 'pointerdown'] as const) {
    document.addEventListener(type, (event: PointerEvent): void => {
      pointer = event;
    });
  }
  onHtmx('before:swap', ({ response }) => {
    label = pointer && !response ? controlAt(pointer)?.textContent : undefined;
  });
  onHtmx('after:swap', () => {
    const control = pointer && label && controlAt(pointer);
    if (pointer && control && control.textContent !== label) cover(areaAround(pointer, control));
  });
}

/**
 * Covers the spot that was just clicked, so that the second half of a double click reaches nothing on the next screen.
 * A cover is used, and not a cancelled event, because a program that drives the browser sees it and waits.
 */
export function shieldFromRepeatedClicks(): void {
  const shield = Object.assign(document.createElement('div'), { id: 'spot-shield' });
  // The focus stays where the first click left it.
  shield.addEventListener('mousedown', (event: MouseEvent) => event.preventDefault());
  const lastClick = new LastPress('recreo.click', (area) => {
    shield.style.cssText = area;
  });
  document.body.append(shield);
  if (lastClick.knowsPageBefore) document.getElementById('page-shield')?.remove();

  const onClick = (event: MouseEvent): void => {
    const control = event.target instanceof Element ? event.target.closest(PRESSABLE) : null;
    // A click that a key caused has no count, and no place.
    if (control && event.detail > 0) lastClick.remember(control.matches(STEPPER) ? '' : areaAround(event, control));
  };
  document.addEventListener('click', onClick, true);
  watchUnderPointer((area) => lastClick.remember(area));
}
