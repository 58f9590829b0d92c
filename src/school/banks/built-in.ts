import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chooseLanguage, type Language, languagesIn } from '../../lib/i18n/language.js';
import { isFolder } from '../../lib/is-folder.js';
import { itemAt } from '../../lib/lists.js';
import { projectPath } from '../../lib/project.js';
import type { BankLanguage } from '../../quiz/details.js';
import type { Question } from '../../quiz/kinds/index.js';
import type { Reading } from './import/reading.js';

/** A built-in bank's id is its language. */
export const BUILT_IN_BANKS: BankLanguage[] = languagesIn('content/questions');

export function nearestBuiltInBank(language: Language): BankLanguage {
  return chooseLanguage([language], BUILT_IN_BANKS);
}

/** In the order of the classic board's colours: blue, pink, yellow, brown, green, orange. */
const BUILT_IN_FILES: string[] = ['geography', 'entertainment', 'history', 'art', 'science', 'sport'];

/** What editors and file managers leave beside the files that they open. */
const LITTER: RegExp = /^[.~#]|~$|\.(bak|tmp|swp)$|^(thumbs\.db|desktop\.ini)$/i;

function wholeOf({ questions, skipped, refusal }: Reading, path: string): Question[] {
  if (refusal) throw new Error(`${path}: ${refusal.en}`);
  if (skipped[0]) throw new Error(`${path}, line ${skipped[0].line}: ${skipped[0].reason.en}`);
  const pictured = questions.find(({ question }) => question.picture);
  if (pictured) throw new Error(`${path}, line ${pictured.line}: A built-in question cannot have a picture.`);
  return questions.map(({ question }) => question);
}

/** The six known files, then any others by name. A question that cannot be read is an error. */
export async function readQuestionFolder(folder: string): Promise<Question[]> {
  const names = (await readdir(folder)).filter((name) => !LITTER.test(name) && !isFolder(join(folder, name)));
  const known = BUILT_IN_FILES.map((name) => `${name}.csv`).filter((name) => names.includes(name));
  const paths = [...new Set([...known, ...names.sort()])].map((name) => join(folder, name));
  const files = await Promise.all(paths.map((path) => readFile(path)));
  const { readAllInWorker } = await import('./import/read-in-worker.js');
  const readings = await readAllInWorker({ files, options: {} });
  return readings.flatMap((reading, index) => wholeOf(reading, itemAt(paths, index)));
}

export function readBuiltInQuestions(language: BankLanguage): Promise<Question[]> {
  return readQuestionFolder(projectPath('data/content/questions', language));
}
