import { LastPress, STEPPER } from './last-press.js';

/** Whether the key may press something, as opposed to typing, scrolling, moving the focus or stepping through a list. */
function mayPress({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || target.matches(`textarea,${STEPPER}`)) return false;
  if (key === 'Enter') return true;
  if (key === ' ') return target.matches('button,summary');
  return key.length === 1 && !target.matches('input,select') && !(ctrlKey || metaKey || altKey);
}

/** Drops a key that is held down, or struck again before the screen that it brought could be read. */
export function dropRepeatedKeys(): void {
  // Enter in a set-up form and Enter on the greeting that follows is how a game is started by keyboard, so a key
  // struck in a field is not carried to the next page. This must listen before `lastKey` does.
  addEventListener('beforeunload', (): void => {
    if (document.activeElement?.matches('input')) lastKey.remember('');
  });
  const lastKey = new LastPress('recreo.key');
  let isDropped = false;
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = mayPress(event) ? event.key.toLowerCase() : '';
    if (!event.repeat) isDropped = key !== '' && key === lastKey.current;
    if (key && (event.repeat || isDropped)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastKey.remember(key);
    }
  };
  addEventListener('keydown', onKeyDown, true);
  // Firefox presses a button when the space bar comes up, whatever became of its going down.
  addEventListener('keyup', (event: KeyboardEvent) => isDropped && event.preventDefault(), true);
  // A key that follows a click, or text that was pasted or dictated, is a new choice.
  for (const type of ['pointerdown', 'input']) addEventListener(type, () => lastKey.remember(''), true);
}
