import { onHtmx } from './events.js';

/** Longer than a double click, and shorter than it takes to read a new screen and choose. */
const REPEAT_MS = 400;

/** A control that steps through a list, which is meant to be pressed many times in a row. */
export const STEPPER = '[rel=prev],[rel=next]';

/**
 * Remembers a click or a key for as long as the same again would be a repeat: until its reply has been on screen for a
 * moment, however late that reply is, and even if it is a new page.
 */
export class LastPress {
  /** Whether the page before this one ran the script, so that what was pressed there is known. */
  readonly knowsPageBefore: boolean;
  readonly #onChange: ((press: string) => void) | undefined;
  #press = '';
  #isWaiting = false;
  #timer: number | undefined;

  constructor(name: string, onChange?: (press: string) => void) {
    this.#onChange = onChange;
    onHtmx('before:request', () => this.#wait(true));
    onHtmx('finally:request', () => this.#wait(false));
    addEventListener('beforeunload', () => tabStorage()?.setItem(name, this.#press));
    const before = tabStorage()?.getItem(name);
    tabStorage()?.removeItem(name);
    this.knowsPageBefore = typeof before === 'string';
    if (before) this.remember(before);
  }

  /** Empty once a repeat is no longer to be expected. */
  get current(): string {
    return this.#press;
  }

  remember(press: string): void {
    this.#press = press;
    this.#onChange?.(press);
    this.#wait(this.#isWaiting);
  }

  #wait(isWaiting: boolean): void {
    this.#isWaiting = isWaiting;
    clearTimeout(this.#timer);
    if (this.#press && !isWaiting) this.#timer = setTimeout(() => this.remember(''), REPEAT_MS);
  }
}

/** A browser that is set to keep no site data throws at the mere mention of its storage. */
function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}
