import { randomInt, timingSafeEqual } from 'node:crypto';
import { Refusal } from '../../../lib/refusal.js';
import { GuessBrake } from '../../teachers/guess-brake.js';
import { messages } from '../messages.js';
import type { Member, Room } from '../room.js';

/** A pupil types the first six digits of their card. All 14 are too many to guess, so they never wait their turn. */
export const PIN_LENGTH = 6;
const LONG_PIN_LENGTH = 14;

export function newPin(): string {
  return Array.from({ length: LONG_PIN_LENGTH }, () => randomInt(10)).join('');
}

function isSame(typed: string, pin: string): boolean {
  return typed.length === pin.length && timingSafeEqual(Buffer.from(typed), Buffer.from(pin));
}

/** Checks PINs. Guessing is slowed name by name, so an attack on one pupil holds up no other. */
export class PinCheck {
  readonly #brakes = new Map<string, GuessBrake>();

  async refuse(room: Room, { personId, pin = '' }: Member, typed: string, browser: string): Promise<Refusal | null> {
    const digits = typed.normalize('NFKC').replace(/\D/g, '');
    if (digits === '') return new Refusal(messages.say('pinMissing'), 'pin');
    if (isSame(digits, pin)) return null;
    const wrong = new Refusal(messages.say('wrongPin', { length: PIN_LENGTH }), 'pin');
    // What cannot be a short PIN tells a guesser nothing, so it costs no try.
    if (digits.length !== PIN_LENGTH) return wrong;
    const key = `${room.id} ${personId}`;
    const brake = this.#brakes.get(key) ?? new GuessBrake();
    this.#brakes.set(key, brake);
    const isRight = await brake.attempt(browser, null, async () => isSame(digits, pin.slice(0, PIN_LENGTH)));
    if (isRight === null) return new Refusal(messages.say('tooManyPins'), 'pin');
    return isRight ? null : wrong;
  }
}
