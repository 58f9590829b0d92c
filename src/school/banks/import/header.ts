import { MOST_COLUMNS } from './limits.js';
import type { Format, Role } from './reading.js';
import { plain } from './words.js';

export interface Row {
  line: number;
  cells: string[];
}

export interface Header {
  /** Its index among the rows. */
  index: number;
  roles: Role[];
  /** The site whose template it is, if any. */
  layout: Format | null;
  keyIsPosition: boolean;
}

export const ROWS_SEARCHED = 50;

/** Tried in order on a title's plain words. */
const TITLES: [Role, RegExp][] = [
  ['ignore', /^(#|n|no|id|num|numero|(question|pregunta) (#|id|no|number|numero)|(no?|num|numero)( de)? pregunta)$/],
  ['kind', /^(question type|type( of question)?|kind|tipo( de pregunta)?)$/],
  ['keep-order', /^(keep order|mantener (el )?orden)$/],
  ['picture', /^(question )?(image|imagen|picture|foto|photo|img)( link| url| file)?$/],
  [
    'explanation',
    /^(answer )?(explanation|explicacion|feedback|retroalimentacion|justificacion|comentario)( optional| opcional)?$/,
  ],
  ['category', /^(category|categoria|topic|tema|subject|materia|asignatura|bloque|unidad|unit)( optional| opcional)?$/],
  [
    'level',
    /^(level|nivel|difficulty|dificultad|nivel de dificultad|difficulty level)( 1 (a |to )?3)?( optional| opcional)?$/,
  ],
  [
    'wrong',
    /^((respuestas?|opcion) )?(wrong|incorrect|incorrect[ao]s?|erronea|falsa|distractor|mala)( ?(answers?|option))? ?(\d|[a-h])?( optional| opcional)?$/,
  ],
  [
    'option',
    /^((answer|option|choice|respuesta|opcion|alternativa|resp|op) ?(\d|[a-h])( (max|optional|opcional)\b.*)?|[a-h]|r\d)$/,
  ],
  [
    'key',
    /^((correct|right) ?(answers?|option|choice|letter)\b.*|(respuestas?|opcion|letra|alternativa)( s)? correctas?\b.*)$/,
  ],
  [
    'key',
    /^(correct|right|correct[ao]|answer|respuesta|solution|solucion|key|answer key|clave)( (letter|letra|number|numero|text|texto|a [b-f]|1 [2-6]))?$/,
  ],
  ['right', /^(words?|palabras?|term|termino|phrase|frase)$/],
  [
    'question',
    /^(questions?( ?text)?|preguntas?|enunciado|texto de (la )?pregunta|clue|hint|pista|definition|definicion)( (max|optional|opcional)\b.*)?$/,
  ],
];

function rolesOf(titles: string[]): Role[] {
  const found = titles.map((title) => TITLES.find(([, pattern]) => pattern.test(title))?.[0] ?? 'ignore');
  const first = found.indexOf('question');
  // Bare numbers title options only as a run from 1.
  const one = found.includes('option') ? -1 : titles.indexOf('1');
  const roles = found.map((role, index): Role => {
    if (one >= 0 && titles[one + 1] === '2' && titles[index] === String(index - one + 1)) return 'option';
    const isHint = /^(clue|hint|pista|defini)/.test(titles[index] ?? '');
    if (role === 'question' && isHint && index !== first) return 'ignore';
    return role === 'category' && found.indexOf(role) < index ? 'ignore' : role;
  });
  return roles.includes('option') ? roles : roles.map((role) => (role === 'key' ? 'right' : role));
}

function siteOf(titles: string[]): Format | null {
  const has = (start: string): boolean => titles.some((title) => title.startsWith(start));
  if (has('question #') && has('question text') && has('correct answer')) return 'blooket';
  if (has('question max') || (has('time limit') && has('correct answer s'))) return 'kahoot';
  return has('question type') && has('option 1') && (has('time in seconds') || has('image link')) ? 'quizizz' : null;
}

export function knownColumns(roles: Role[]): number {
  return roles.filter((role) => role !== 'ignore').length;
}

/** The row whose words make the best titles, under any title rows. */
export function findHeader(rows: Row[]): Header | null {
  let best: Header | null = null;
  for (const [index, { cells }] of rows.slice(0, ROWS_SEARCHED).entries()) {
    const titles = cells.slice(0, MOST_COLUMNS).map(plain);
    const roles = rolesOf(titles);
    const known = knownColumns(roles);
    const hasAnswers = roles.some((role) => role === 'option' || role === 'right' || role === 'wrong');
    const isTitles = roles.includes('question')
      ? hasAnswers
      : index === 0 && /^(word|palabra)s?$/.test(titles[0] ?? '');
    const isLoose =
      known >= 3 &&
      roles.includes('option') &&
      roles.includes('key') &&
      /\w\w/.test(titles[roles.indexOf('key')] ?? '');
    if (!(isTitles || isLoose) || (best && (knownColumns(best.roles) >= 3 || known < 3))) continue;
    const layout = siteOf(titles);
    const keyIsPosition = layout !== null || /\b(letter|letra)\b/.test(titles[roles.indexOf('key')] ?? '');
    best = { index, roles, layout, keyIsPosition };
  }
  return best;
}

/**
 * The column of option A, of B and so on, or -1 where there is none. A key names an option by its title's letter or
 * number, wherever its column stands.
 */
export function optionColumns(roles: Role[], titles: string[]): number[] {
  const columns = roles.flatMap((role, index) => (role === 'option' ? [index] : []));
  const places = columns.map((column) => {
    const [, letter, digit] = /^(?:(?:\D+ )?([a-h])|\D*([1-9]))(?: |$)/.exec(plain(titles[column] ?? '')) ?? [];
    return letter ? letter.charCodeAt(0) - 97 : Number(digit ?? 0) - 1;
  });
  if (places.includes(-1) || new Set(places).size < places.length) return columns;
  return Array.from({ length: Math.max(-1, ...places) + 1 }, (_, place) => columns[places.indexOf(place)] ?? -1);
}
