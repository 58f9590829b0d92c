import { existsSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import * as z from 'zod';
import { logToStderr } from '../log.js';
import { projectPath } from '../project.js';
import { type Language, localeOf } from './language.js';

export type Values = Record<string, string | number>;

const fileSchema = z.record(z.string(), z.string());
/** A message without these reads as it is written, and need not be parsed. */
const ICU_SYNTAX: RegExp = /\{|''/;

export function parseMessage(message: string, language: Language): IntlMessageFormat {
  return new IntlMessageFormat(message, localeOf(language), undefined, { ignoreTag: true });
}

/** One file of data/locales. A translator's slip is logged and costs only its own messages, never a lesson. */
export class MessageFile {
  readonly messages: Map<string, string>;
  readonly #path: string;
  readonly #language: Language;
  readonly #parsed = new Map<string, IntlMessageFormat>();

  constructor(language: Language, name: string) {
    this.#path = projectPath('data/locales', language, `${name}.json`);
    this.#language = language;
    this.messages = new Map(Object.entries(this.#read()));
  }

  /** Undefined if the message is missing or broken. Translation tools write a missing one as an empty text. */
  format(key: string, values: Values | undefined): string | undefined {
    const message = this.messages.get(key);
    if (!message || !ICU_SYNTAX.test(message)) return message || undefined;
    try {
      const parsed = this.#parsed.get(key) ?? parseMessage(message, this.#language);
      this.#parsed.set(key, parsed);
      return String(parsed.format(values));
    } catch (error) {
      this.messages.delete(key);
      logToStderr(`${this.#path}: the message "${key}" is left out. ${error}`);
      return undefined;
    }
  }

  #read(): Record<string, string> {
    if (!existsSync(this.#path)) return {};
    try {
      return fileSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync(this.#path))));
    } catch (error) {
      logToStderr(`${this.#path} is left out, since it is not a JSON object of texts. ${error}`);
      return {};
    }
  }
}
