import { createHash } from 'node:crypto';
import type { Random } from '../../engine/random.js';
import { Refusal } from '../../lib/refusal.js';
import type { Visit } from '../../web/http/visit.js';
import { suggestNickname } from './nicknames.js';
import { readName } from './person.js';
import type { Players } from './players.js';

/** What a name field starts with: the name last used in this browser, or else a friendly nickname. */
export async function suggestedName({ playerId, language }: Visit, players: Players, random: Random): Promise<string> {
  return (await players.get(playerId)).people[0]?.name ?? suggestNickname(language, random);
}

/** The address of a game whose name field should start with `typed`, if that is a name. */
export function withName(path: string, typed: string): string {
  const name = readName(typed);
  return name instanceof Refusal ? path : `${path}?${new URLSearchParams({ name })}`;
}

/** A nickname that is always the same for one browser, so that a live update never changes a guest's name field. */
export function nicknameFor({ csrfToken, language, query }: Visit, occasion: string): string {
  if (query.has('name')) return query.text('name');
  const digest = createHash('sha256').update(`${csrfToken} ${occasion}`).digest();
  let draws = 0;
  return suggestNickname(language, (below) => digest.readUInt32BE(4 * draws++) % below);
}
