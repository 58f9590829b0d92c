import type { Site } from '../../app/services.js';
import type { Refusal } from '../../lib/refusal.js';
import type { MountedGame } from '../games/game-module.js';
import { refuseTakenName } from '../players/person.js';
import { playerOf } from '../players/players.js';

/**
 * Renames a person everywhere outside rooms; a null name removes them. The player's own record changes last, so if this
 * is cut short the person is still listed and it can be done again.
 */
export async function renameEverywhere(
  site: Site,
  games: MountedGame[],
  personId: string,
  name: string | null,
): Promise<Refusal | null> {
  const player = await site.players.get(playerOf(personId));
  const matches = player.matches.flatMap(({ game, id }) => {
    const kept = site.allMatches.get(game);
    return kept ? { kept, id } : [];
  });
  if (name !== null) {
    const company = [player.people, ...(await Promise.all(matches.map(({ kept, id }) => kept.peoplePlaying(id))))]
      .filter((people) => people.some((person) => person.personId === personId))
      .flat();
    const taken = refuseTakenName(
      name,
      company.filter((person) => person.personId !== personId),
    );
    if (taken) return taken;
  }
  for (const { kept, id } of matches) await kept.renamePerson(id, personId, name);
  for (const game of games) await game.renamePerson?.(personId, name);
  await site.players.renamePerson(personId, name);
  return null;
}
