import { excerptOf } from '../../../quiz/fault.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { messages as quizMessages } from '../../../quiz/messages.js';
import { type KeyColumn, rightOption, Undecided } from './key.js';
import { faults, notes } from './messages.js';
import type { Role } from './reading.js';
import { type Extras, Skip } from './report.js';
import { plain, readLevel, readTruth, readYesOrNo } from './words.js';

export interface Plan {
  roles: Role[];
  optionColumns: number[];
  keys: KeyColumn;
  firstIsRight: boolean;
}

/** Stands for a cell whose formula has no result. */
export const NO_RESULT = '\uFFFC\uFFFC';

const KINDS: [Question['kind'], RegExp][] = [
  [
    'choice',
    /^(multiple( ?choice)?|multichoice|choice|single choice|mcq?|test|checkbox|(opcion|eleccion|seleccion) (multiple|unica))$/,
  ],
  ['true-false', /^(true ?(or )?false|t ?f|boolean|verdadero (o )?falso|v ?f)$/],
  ['short-answer', /^(short ?answer|fill in the blanks?|respuesta (corta|breve)|word|palabra)$/],
];
const UNPLAYABLE: RegExp =
  /^(poll|survey|encuesta|open ended|essay|ensayo|abierta|desarrollo|draw|match(ing)?|emparejar|reorder|ordenar|slide)$/;

function cellsAs(role: Role, cells: string[], roles: Role[]): string[] {
  return roles.flatMap((other, index) => (other === role ? [cells[index] ?? ''] : []));
}

function kindOf(cell: string): Question['kind'] | undefined {
  if (cell === '') return undefined;
  const word = plain(cell);
  if (UNPLAYABLE.test(word)) throw new Skip(faults.say('otherKind', { kind: excerptOf(cell, 30) }));
  return KINDS.find(([, pattern]) => pattern.test(word))?.[0];
}

export function readRow(cells: string[], plan: Plan, extras: Extras): Question {
  const all = (role: Role): string[] => cellsAs(role, cells, plan.roles);
  const one = (role: Role): string => all(role).find(Boolean) ?? '';
  if (cells.some((cell, index) => cell === NO_RESULT && plan.roles[index] !== 'ignore'))
    throw new Skip(faults.say('cellError'));
  const kind = kindOf(one('kind'));
  if (one('picture')) throw new Skip(faults.say('missingPicture', { name: excerptOf(one('picture'), 60) }));
  const details = {
    text: one('question'),
    category: one('category'),
    level: readLevel(one('level'), extras),
    explanation: one('explanation'),
    picture: null,
  };
  const choice = (options: string[], right: number): Question => {
    const keepOrder = readYesOrNo(one('keep-order'));
    if (keepOrder === null) extras.notes.push(notes.say('keepOrder', { value: excerptOf(one('keep-order'), 30) }));
    const filled = { options: options.filter(Boolean), right: options.slice(0, right).filter(Boolean).length };
    return { kind: 'choice', ...details, ...filled, keepOrder: keepOrder ?? false };
  };

  const options = plan.optionColumns.map((column) => cells[column] ?? '');
  const others = [...options, ...all('wrong')];
  const answer = one('right') || one('key');
  if (kind === 'short-answer' && !answer && one('option')) {
    if (options.filter(Boolean).length > 1)
      extras.notes.push(notes.say('otherAnswers', { answer: excerptOf(one('option')) }));
    return { kind, ...details, answer: one('option') };
  }
  if (others.some(Boolean)) {
    if (one('right')) return choice([one('right'), ...others], 0);
    if (plan.roles.includes('key')) return choice(others, rightOption({ key: one('key'), options }, plan.keys));
    if (plan.roles.includes('right')) throw new Skip(quizMessages.say('noAnswer'));
    if (!plan.firstIsRight) throw new Undecided(faults.say('noKeyColumn'));
    if (!options[0]) throw new Skip(quizMessages.say('noAnswer'));
    return choice(others, 0);
  }

  if (!details.text && !kind && others.length > 0) throw new Skip(quizMessages.say('noText'));
  if (!answer) throw new Skip(quizMessages.say('noAnswer'));
  const truth = kind === 'true-false' ? readYesOrNo(answer) : readTruth(answer);
  if (kind === 'true-false' && truth === null) throw new Skip(faults.say('notTrueFalse'));
  if (truth !== null && details.text && (kind === 'true-false' || !kind)) {
    return { kind: 'true-false', ...details, answer: truth };
  }
  const pointsAtOption = options.length > 0 && /^[a-f1-6]$/i.test(answer);
  if (kind === 'choice' || (!kind && pointsAtOption)) return choice([], 0);
  return { kind: 'short-answer', ...details, answer };
}
