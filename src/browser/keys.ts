import { topModal } from './controls.js';

/**
 * A typed key presses the control whose `data-key` it is. Failing that, a form with `data-typed="field"` is sent
 * with the key in that field, and the server says what it makes of it.
 */
export function listenForKeys(): void {
  document.addEventListener('keydown', (event: KeyboardEvent): void => {
    const { key, target } = event;
    const isTyping = target instanceof Element && target.matches('input,select,textarea');
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (document.body.dataset.keys === 'off' || isTyping || isShortcut || event.repeat) return;
    if (!/^[\p{L}\p{N}]$/u.test(key)) return;
    const scope = topModal() ?? document;
    const control = scope.querySelector<HTMLElement>(`[data-key="${key.toLowerCase()}"]:not(:disabled)`);
    const form = scope.querySelector<HTMLFormElement>('form[data-typed]');
    if (control || form) event.preventDefault();
    if (control) control.click();
    else if (form) {
      const button = Object.assign(document.createElement('button'), {
        name: form.dataset.typed,
        value: key,
        hidden: true,
      });
      form.appendChild(button).click();
      button.remove();
    }
  });
}
