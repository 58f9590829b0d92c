import type { Language } from '../../../../lib/i18n/language.js';
import { type Board, checkTarget, type OpponentView } from '../../rules/board.js';
import { BattleshipError } from '../../rules/errors.js';
import { errorMessages } from '../../rules/messages.js';
import type { Point, Space } from '../../rules/space.js';
import { CommandFileError, WrongPhaseError } from '../errors.js';
import { type CommandFile, linesOf } from './command-file.js';
import { type Command, parseCommand } from './commands.js';
import type { ScriptedPlayer } from './player.js';

/** Follows a command file. A line is parsed only when it is needed, so a bad one that is never reached does no harm. */
export class FilePlayer implements ScriptedPlayer {
  readonly name: string;
  readonly kind = 'PlayerFile';
  readonly #file: string;
  readonly #lines: string[];
  #linesRead = 0;

  constructor(name: string, file: CommandFile) {
    this.name = name;
    this.#file = file.name;
    this.#lines = linesOf(file);
  }

  placeCrafts(board: Board): void {
    this.#namingLine(() => {
      let command = this.#read(board.space);
      for (; command.name === 'put'; command = this.#read(board.space)) board.place(command.placement);
      if (command.name === 'shoot')
        throw new WrongPhaseError(errorMessages.say('onlyAfterEndput', { word: command.name }));
    });
  }

  nextShot({ space }: OpponentView): Point | null {
    return this.#namingLine(() => {
      const command = this.#read(space);
      if (command.name === 'exit') return null;
      if (command.name !== 'shoot')
        throw new WrongPhaseError(errorMessages.say('notAfterEndput', { word: command.name }));
      checkTarget(space, command.target);
      return command.target;
    });
  }

  #read(space: Space): Command {
    while (this.#linesRead < this.#lines.length) {
      const command = parseCommand(this.#lines[this.#linesRead++] ?? '', space);
      if (command?.name === 'exit') this.#linesRead = this.#lines.length;
      if (command) return command;
    }
    return { name: 'exit' };
  }

  #namingLine<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (cause) {
      if (!(cause instanceof BattleshipError)) throw cause;
      const place = { file: this.#file, line: this.#linesRead };
      const say = (language: Language): string =>
        errorMessages.in(language)('inFile', { ...place, cause: cause.reason.in(language) });
      throw new CommandFileError({ key: 'inFile', in: say }, this.name, cause);
    }
  }
}
