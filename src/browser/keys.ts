import { topModal } from './controls.js';

function send(form: HTMLFormElement, name: string | undefined, value: string): void {
  const button = Object.assign(document.createElement('button'), { name, value, hidden: true });
  form.appendChild(button).click();
  button.remove();
}

/**
 * A typed key presses the control whose `data-key` it is. Failing that, a form with `data-typed="field"` is sent
 * with the key in that field, and the server says what it makes of it.
 */
export function listenForKeys(): void {
  document.addEventListener('keydown', (event: KeyboardEvent): void => {
    const { key, target } = event;
    const isTyping = target instanceof Element && target.matches('input:not([data-key]),select,textarea');
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (document.body.dataset.keys === 'off' || isTyping || isShortcut) return;
    if (!/^[\p{L}\p{N}]$/u.test(key)) return;
    const scope = topModal() ?? document;
    const selector = `[data-key="${key.toLowerCase()}"]`;
    const control = scope.querySelector<HTMLElement>(`${selector}:not(:disabled)`);
    const form = scope.querySelector<HTMLFormElement>('form[data-typed]');
    if (control || form) event.preventDefault();
    if (control) control.click();
    else if (form) {
      // The key of a disabled button, such as a spent lifeline, is still that button's, so the refusal says why.
      const disabled = scope.querySelector<HTMLButtonElement>(`button${selector}`);
      if (disabled?.form) send(disabled.form, disabled.name, disabled.value);
      else send(form, form.dataset.typed, key);
    }
  });
}
