import { controlsIn, isShown, topModal } from './controls.js';
import { onHtmx } from './events.js';

let opener: Element | undefined;

/** Returns the control that opened the last modal, and forgets it. */
export function takeOpener(): HTMLElement | undefined {
  const taken = opener?.isConnected && opener instanceof HTMLElement ? opener : undefined;
  opener = undefined;
  return taken;
}

/** Closes the modal that the player opened, if there is one. */
export function closeModal(): void {
  const close = document.querySelector<HTMLAnchorElement>('#modal [data-close]');
  if (close) history.replaceState(null, '', close.href);
  document.querySelector('#modal .overlay')?.remove();
  takeOpener()?.focus();
}

function trapTab(modal: HTMLElement, event: KeyboardEvent): void {
  const controls = controlsIn(modal).filter(isShown);
  const index = controls.findIndex((control) => control.matches(':focus'));
  if (index !== -1 && index !== (event.shiftKey ? 0 : controls.length - 1)) return;
  event.preventDefault();
  controls[event.shiftKey ? controls.length - 1 : 0]?.focus();
}

/** The server renders modals. This adds the focus trap, the Escape key and closing without a request. */
export function enhanceModals(): void {
  onHtmx('before:request', ({ sourceElement, request }) => {
    if (request.method === 'GET' && !topModal()) opener = sourceElement;
  });
  document.addEventListener('keydown', (event: KeyboardEvent): void => {
    const modal = topModal();
    if (modal && event.key === 'Tab') trapTab(modal, event);
    if (event.key === 'Escape') modal?.querySelector<HTMLElement>('[data-close]')?.click();
  });
  document.addEventListener('click', (event: MouseEvent): void => {
    const close = event.target instanceof Element ? event.target.closest('#modal [data-close]') : null;
    if (!close) return;
    event.preventDefault();
    closeModal();
  });
}
