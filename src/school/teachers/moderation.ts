import type { Engine } from '../../engine/engine.js';
import type { Refusal } from '../../lib/refusal.js';
import { refuseTakenName } from '../players/person.js';
import { type Players, playerOf } from '../players/players.js';

export interface RenameServices {
  players: Players;
  engine: Engine;
  /** Renames the person in what games keep beside their matches, such as rankings. */
  renameInRecords(personId: string, name: string | null): Promise<void>;
}

/**
 * Renames a person everywhere outside rooms; a null name removes them. The player's own record changes last, so if this
 * is cut short the person is still listed and it can be done again.
 */
export async function renameEverywhere(
  { players, engine, renameInRecords }: RenameServices,
  personId: string,
  name: string | null,
): Promise<Refusal | null> {
  const player = await players.get(playerOf(personId));
  const matches = player.matches.flatMap(({ game, id }) => {
    const ofGame = engine.byGame.get(game);
    return ofGame ? { ofGame, id } : [];
  });
  if (name !== null) {
    const playingWith = [
      player.people,
      ...(await Promise.all(matches.map(({ ofGame, id }) => ofGame.peoplePlaying(id)))),
    ]
      .filter((people) => people.some((person) => person.personId === personId))
      .flat();
    const taken = refuseTakenName(
      name,
      playingWith.filter((person) => person.personId !== personId),
    );
    if (taken) return taken;
  }
  for (const { ofGame, id } of matches) await ofGame.renamePerson(id, personId, name);
  await renameInRecords(personId, name);
  await players.renamePerson(personId, name);
  return null;
}
