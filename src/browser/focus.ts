import { controlsIn, isShown, topModal } from './controls.js';
import { onHtmx } from './events.js';
import { takeOpener } from './modal.js';

function isUsable(element: Element | null): boolean {
  return !!element && element !== document.body && element.isConnected && !element.matches(':disabled');
}

/** Chooses the nearest control that is still there, or else the stage's main control. */
function nextFocusAfter(lost: Element): HTMLElement | undefined {
  const stage = document.getElementById('stage');
  const neighbours = lost.isConnected ? controlsIn(lost.closest('form')) : [];
  const follows = (other: Element): boolean =>
    !!(lost.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);
  return (
    neighbours.find((other) => follows(other) && isShown(other)) ??
    neighbours.reverse().find(isShown) ??
    stage?.querySelector<HTMLElement>('.parts [autofocus]') ??
    stage?.querySelector<HTMLElement>('#continue,[data-focus]') ??
    controlsIn(stage).find(isShown)
  );
}

function enterModal(modal: HTMLElement): void {
  const { activeElement } = document;
  if (activeElement !== modal && modal.contains(activeElement) && isUsable(activeElement)) return;
  // The dialog takes the focus, not its first option, so that a key still held down cannot answer an unread question.
  (modal.querySelector<HTMLElement>('[autofocus],#continue') ?? modal).focus();
}

/** Without scripts a form keeps the focus, so that a second Enter presses nothing. With them that key is dropped anyway. */
function passFocusToButton(): void {
  if (document.activeElement?.matches('form[autofocus]')) document.activeElement.querySelector('button')?.focus();
}

/** htmx gives the focus to an answer's first control whenever it draws the form again, even in the middle of typing. */
function keepPlaceInAnswer(before: Element | null): void {
  const isStolen = document.activeElement?.matches('.parts [autofocus]:not([aria-invalid])');
  if (isStolen && before instanceof HTMLElement && isUsable(before) && before.closest('.parts')) before.focus();
}

/** Enter would send an answer with its later gaps still empty, so it goes on to the next of them instead. */
function enterNextGap(event: KeyboardEvent): void {
  const { target } = event;
  if (event.key !== 'Enter' || event.isComposing || !(target instanceof HTMLInputElement)) return;
  const parts = [...(target.form?.querySelectorAll<HTMLInputElement>('[name=part]') ?? [])];
  const next = parts.slice(parts.indexOf(target) + 1).find(({ value }) => value === '');
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** Moves the focus to a useful control whenever a swap removes or disables the one that had it. */
export function keepFocus(): void {
  let focused: Element | null = null;
  const restoreFocus = (): void => {
    keepPlaceInAnswer(focused);
    const modal = topModal();
    if (modal) enterModal(modal);
    else if (focused && !isUsable(document.activeElement)) {
      (takeOpener() ?? nextFocusAfter(focused))?.focus({ preventScroll: true });
    }
  };
  onHtmx('before:swap', () => {
    focused = document.activeElement === document.body ? null : document.activeElement;
  });
  onHtmx('after:swap', restoreFocus);
  document.addEventListener('focusin', passFocusToButton);
  document.addEventListener('keydown', enterNextGap);
  passFocusToButton();
  restoreFocus();
}
