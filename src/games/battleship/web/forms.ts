import type { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import type { Codes } from '../../../school/players/codes.js';
import { readName } from '../../../school/players/person.js';
import type { Players } from '../../../school/players/players.js';
import type { Visit } from '../../../web/http/visit.js';
import { BOT_NAMES } from '../rules/bots/index.js';
import { ORIENTATIONS } from '../rules/craft.js';
import { CRAFT_NAMES } from '../rules/crafts/index.js';
import type { DuelMove } from '../rules/duel/moves.js';
import { newDuel } from '../rules/duel/state.js';
import type { Move, Setup } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { LARGEST_SIZE, layersOf, type Point, SMALLEST_SIZE, type Space } from '../rules/space.js';
import { readSquareName } from '../rules/square-names.js';
import type { Commander } from '../rules/state.js';
import { LIMITS } from './limits.js';

/** For a form that names no size, as on the command line. */
export const DEFAULT_SIZE = 10;
/** The size that the set-up offers first. Its cube has about as many squares as its flat board, so it takes about as long. */
export const USUAL = { value: 'usual', 2: 10, 3: 5 } as const;

/** Only seeds and files may play in the largest cubes. */
export function readSpace(form: Form, isForScripts: boolean): Space | Refusal {
  const dimensions = form.text('dimensions') === '3' ? 3 : 2;
  if (form.text('size') === USUAL.value) return { dimensions, size: USUAL[dimensions] };
  const most = dimensions === 3 && !isForScripts ? LIMITS.cubeSize : LARGEST_SIZE;
  const size = form.has('size') ? form.wholeNumber('size', SMALLEST_SIZE, most) : DEFAULT_SIZE;
  if (size !== null) return { dimensions, size };
  return new Refusal(messages.say(most === LARGEST_SIZE ? 'badSize' : 'badCubeSize', { most }), 'size');
}

/** Reads the set-up form. The result is a function of the match's id, because a friend's join code must lead to it. */
export function readSetup(visit: Visit, players: Players, codes: Codes): ((id: string) => Promise<Setup>) | Refusal[] {
  const { form } = visit;
  const space = readSpace(form, false);
  const name = form.text('mode') === 'friend' ? readName(form.text('name')) : null;
  if (space instanceof Refusal || name instanceof Refusal)
    return [space, name].filter((read) => read instanceof Refusal);
  return async (id) => {
    const playerId = await visit.player();
    const person = name === null ? null : await players.personNamed(playerId, name);
    const rival: Commander = person
      ? { kind: 'open', code: await codes.issue('join', `/battleship/${id}`) }
      : { kind: 'bot', bot: form.oneOf('bot', BOT_NAMES) ?? 'medium' };
    return { duel: newDuel(space), seats: [{ kind: 'person', playerId, person }, rival], watcher: null };
  };
}

export async function readJoin(visit: Visit, players: Players): Promise<Move | Refusal> {
  const name = readName(visit.form.text('name'));
  if (name instanceof Refusal) return name;
  return { kind: 'join', person: await players.proposeName(await visit.player(), name) };
}

/** The layer that an address asks for, from 0, or null if it asks for none that there is. */
export function readLayer(query: Form, space: Space): number | null {
  const layer = query.wholeNumber('layer', 1, layersOf(space));
  return layer === null ? null : layer - 1;
}

export function readSquare(form: Form, layer: number): Point | Refusal {
  // A clicked square comes after whatever was left in the text field.
  const named = form.list('square').findLast((text) => text !== '') ?? '';
  return readSquareName(named, layer) ?? new Refusal(messages.say('badSquare'), 'square');
}

export function readShot(form: Form, layer: number): DuelMove | Refusal {
  const target = readSquare(form, layer);
  return target instanceof Refusal ? target : { kind: 'fire', target };
}

export function readArrangement(form: Form, layer: number): DuelMove | Refusal {
  const kind = form.oneOf('do', ['undo', 'random', 'ready'] as const);
  if (kind) return { kind };
  const craft = form.oneOf('craft', CRAFT_NAMES);
  const orientation = form.oneOf('orientation', ORIENTATIONS);
  if (!craft || !orientation) return new Refusal(messages.say('chooseCraft'));
  const tail = readSquare(form, layer);
  return tail instanceof Refusal ? tail : { kind: 'place', craft, orientation, tail };
}
