import * as z from 'zod';
import { Refusal } from '../../lib/refusal.js';
import type { Collection } from '../../store/collection.js';
import type { VitalDocument } from '../../store/spared-file.js';
import type { Store } from '../../store/store.js';
import type { Setting } from './setting.js';

type Chosen = Record<string, string>;

export const SETTINGS: VitalDocument<Chosen> = {
  collection: 'settings',
  id: 'site',
  schema: z.record(z.string(), z.string()),
  costOfLoss: 'every setting then goes back to its default, keep-days included',
};

/** The site's options. Only those that someone has set are stored. */
export class Settings {
  readonly all: Setting[] = [];
  readonly #stored: Collection<Chosen>;
  readonly #switchOffListeners: (() => void | Promise<void>)[] = [];
  #chosen: Chosen;

  static async open(store: Store): Promise<Settings> {
    const stored = store.collection(SETTINGS.collection, SETTINGS);
    return new Settings(stored, (await stored.get('site')) ?? {});
  }

  private constructor(stored: Collection<Chosen>, chosen: Chosen) {
    this.#stored = stored;
    this.#chosen = chosen;
  }

  offer(...settings: Setting[]): void {
    this.all.push(...settings);
  }

  get<Value extends string | number>(setting: Setting<Value>): Value {
    const chosen = this.#chosen[setting.key];
    const value = chosen === undefined ? setting.fallback : setting.read(chosen);
    return value instanceof Refusal ? setting.fallback : value;
  }

  /** For a switch that is known only by its key, as each game's is. */
  isOn(key: string): boolean {
    return this.#chosen[key] !== 'off';
  }

  /** `listener` runs after any switch has been stored as off, and before whoever set it is answered. */
  onSwitchOff(listener: () => void | Promise<void>): void {
    this.#switchOffListeners.push(listener);
  }

  /** Sets all of them, or none and says why. */
  async set(typed: Map<string, string>): Promise<Refusal[]> {
    const changes: Chosen = {};
    const refusals: Refusal[] = [];
    for (const setting of this.all.filter(({ key }) => typed.has(key))) {
      const value = setting.read(typed.get(setting.key) ?? '');
      if (value instanceof Refusal) refusals.push(value);
      else changes[setting.key] = String(value);
    }
    if (refusals.length > 0) return refusals;
    this.#chosen = await this.#stored.update('site', (chosen) => ({ ...chosen, ...changes }));
    if (Object.values(changes).includes('off')) for (const listener of this.#switchOffListeners) await listener();
    return [];
  }
}
