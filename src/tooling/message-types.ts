import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import type { IntlMessageFormat } from 'intl-messageformat';
import { SOURCE_LANGUAGE } from '../lib/i18n/language.js';
import { MessageFile, parseMessage } from '../lib/i18n/message-file.js';
import { projectPath } from '../lib/project.js';

type Elements = ReturnType<IntlMessageFormat['getAst']>;

/** The parser's numbers for the types of element. */
const LITERAL = 0;
const NUMBER = 2;
const PLURAL = 6;

export interface Argument {
  name: string;
  isNumber: boolean;
}

function argumentsIn(elements: Elements): Argument[] {
  return elements.flatMap((element) => {
    if (element.type === LITERAL || !('value' in element)) return [];
    const branches = 'options' in element ? Object.values(element.options) : [];
    const own = { name: element.value, isNumber: element.type === NUMBER || element.type === PLURAL };
    return [own, ...branches.flatMap(({ value }) => argumentsIn(value))];
  });
}

export function argumentsOf(message: string): Argument[] {
  return argumentsIn(parseMessage(message, SOURCE_LANGUAGE).getAst());
}

function messageType(message: string): string {
  const found = argumentsOf(message);
  const names = (wanted: boolean): string =>
    [...new Set(found.flatMap(({ name, isNumber }) => (isNumber === wanted ? `'${name}'` : [])))].join(' | ') ||
    'never';
  return `{ text: ${names(false)}; number: ${names(true)} }`;
}

/** Tells the type checker every English message's key and arguments. */
export function writeMessageTypes(): void {
  const files = readdirSync(projectPath('data/locales', SOURCE_LANGUAGE)).filter((file) => file.endsWith('.json'));
  const catalogues = files.map((file) => {
    const name = file.replace('.json', '');
    const { messages } = new MessageFile(SOURCE_LANGUAGE, name);
    const keys = [...messages].map(([key, message]) => `    '${key}': ${messageType(message)};\n`);
    return `  '${name}': {\n${keys.join('')}  };\n`;
  });
  mkdirSync(projectPath('.cache'), { recursive: true });
  writeFileSync(projectPath('.cache/messages.d.ts'), `interface MessageTypes {\n${catalogues.join('')}}\n`);
}
