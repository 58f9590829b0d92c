import { setImmediate } from 'node:timers/promises';
import type { Random } from '../../../engine/random.js';
import { decodeText } from '../../../lib/decode-text.js';
import type { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import type { Visit } from '../../../web/http/visit.js';
import { BOT_NAMES } from '../rules/bots/index.js';
import type { Duel } from '../rules/duel/state.js';
import type { Setup } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { type Side, winnerOf } from '../rules/sides.js';
import { squareAt } from '../rules/space.js';
import type { Commander } from '../rules/state.js';
import { CommandFileError } from '../terminal/errors.js';
import { BotPlayer } from '../terminal/players/bot-player.js';
import { decodeCommandFile } from '../terminal/players/command-file.js';
import { quoted } from '../terminal/players/commands.js';
import { FilePlayer } from '../terminal/players/file-player.js';
import { readSeed } from '../terminal/players/java-random.js';
import type { ScriptedPlayer } from '../terminal/players/player.js';
import { RandomPlayer } from '../terminal/players/random-player.js';
import { ScriptedGame } from '../terminal/scripted-game.js';
import { readSpace } from './forms.js';
import { LIMITS } from './limits.js';

interface Script {
  commander: Commander;
  player: ScriptedPlayer;
}

/** An upload or pasted commands override the chosen source, since whoever gave them meant them to be used. */
function readScript({ form, language }: Visit, number: 1 | 2, random: Random): Script | Refusal {
  const t = messages.in(language);
  const name = t('playerNumber', { number });
  const upload = form.upload(`file${number}`);
  if (upload?.isTooLarge) {
    return new Refusal(messages.say('filesTooLarge', { kilobytes: LIMITS.scriptFormBytes / 1000 }), `file${number}`);
  }
  const pasted = form.text(`commands${number}`);
  if (upload || pasted.trim() !== '') {
    const file = upload ? decodeCommandFile(quoted(upload.name), upload.bytes) : { name, text: pasted };
    return { commander: { kind: 'file' }, player: new FilePlayer(name, file) };
  }
  const bot = form.oneOf(`source${number}`, BOT_NAMES);
  if (bot) return { commander: { kind: 'bot', bot }, player: new BotPlayer(name, bot, random) };
  if (form.text(`source${number}`) === 'file') return new Refusal(messages.say('noCommands'), `commands${number}`);
  const seed = readSeed(form.text(`seed${number}`).trim());
  if (seed === null) return new Refusal(messages.say('badSeed'), `seed${number}`);
  return { commander: { kind: 'seed', seed: String(seed) }, player: new RandomPlayer(name, seed) };
}

/**
 * A browser empties the file fields of a form that comes back, so each upload returns as pasted commands. Its source
 * becomes the file too, so that no seed plays in the place of one that was empty or too large.
 */
export function keepUploads(form: Form): Form {
  return [1, 2].reduce((kept, number) => {
    const upload = form.upload(`file${number}`);
    if (!upload) return kept;
    const commands = upload.isTooLarge ? form.text(`commands${number}`) : decodeText(upload.bytes);
    return kept.with({ [`source${number}`]: 'file', [`commands${number}`]: commands });
  }, form);
}

/** Plays the whole game, letting other requests in after every shot. */
async function playOut(game: ScriptedGame): Promise<Duel | Refusal> {
  const { space, boards } = game;
  const shots: Duel['shots'] = [];
  game.start();
  for (let side = game.turn, shot = game.step(); shot; side = game.turn, shot = game.step()) {
    if (shots.length === LIMITS.scriptedShots) return new Refusal(messages.say('tooLong', { most: shots.length }));
    shots.push([side, squareAt(space, shot.target)]);
    await setImmediate();
  }
  const fleetOf = (side: Side): Duel['fleets'][0] => boards[side].crafts.map(({ placement }) => placement);
  const winner = winnerOf(boards);
  const ending: Duel['ending'] = { cause: winner === null ? 'stopped' : 'sunk', winner };
  return { space, fleets: [fleetOf(0), fleetOf(1)], ready: [true, true], shots, turn: game.turn, ending };
}

/** The finished game between the two scripts of the form. */
export async function readScriptedGame(visit: Visit, random: Random): Promise<Setup | Refusal[]> {
  const [first, second] = [readScript(visit, 1, random), readScript(visit, 2, random)];
  const scripts = [first, second];
  const hasBot = scripts.some((script) => !(script instanceof Refusal) && script.commander.kind === 'bot');
  const space = readSpace(visit.form, !hasBot);
  if (first instanceof Refusal || second instanceof Refusal || space instanceof Refusal) {
    return [space, ...scripts].filter((read) => read instanceof Refusal);
  }
  try {
    const duel = await playOut(new ScriptedGame(space, [first.player, second.player]));
    return duel instanceof Refusal
      ? [duel]
      : { duel, seats: [first.commander, second.commander], watcher: await visit.player() };
  } catch (error) {
    if (!(error instanceof CommandFileError)) throw error;
    return [new Refusal(error.reason, error.player === first.player.name ? 'commands1' : 'commands2')];
  }
}
