import { clean } from '../../content/tidy.js';
import { percentText, readKeyNumber, readPercent } from '../editor-numbers.js';
import type { Gap } from './kind.js';

/*
 * What stands between a gap's brackets in the editor. Bars part its answers: `Paris|París` is typed, `*cat|dog` is a
 * choice, and `#19.6±0.4 (m)` is a number. An answer may begin with its credit, `%50%`, after which no sign has a
 * meaning. Among the answers, `!Aa` makes capitals count, `!123` keeps the order, and `!x2` is a weight.
 */
const PIECE: RegExp = /(?:\\.|[^\\|])+/g;
const SETTING: RegExp = /^!(?:Aa|123|x\d[\d.,e+-]*)$/;
const MARKED_ANSWER: RegExp = /^(\*?) ?(?:%(\d[\d.,e-]*)%)?(.*)$/;
const NUMBER: RegExp = /^([^±(]*?)(?:(?:±|\+-)([^(]*))?(?:\((.+)\))?$/;

interface Answer {
  text: string;
  credit: number;
}

/** A backslash before any other character is text, since a typed answer has its own `\*`. */
function escaped(text: string): string {
  return text.replace(/[|[\]]|\\(?=[\\|[\]]|$)/g, '\\$&');
}

function writeAnswer({ text, credit }: Answer, usualCredit: number): string {
  const isPlain = credit === usualCredit && /^[^*#%!]/.test(text);
  return (isPlain ? '' : `%${percentText(credit)}%`) + escaped(text);
}

function answersOf(gap: Gap): string[] {
  if (gap.type === 'typed') return gap.accepted.map((answer) => writeAnswer(answer, 1));
  if (gap.type === 'choice') {
    return gap.options.map((option) => (option.credit === 1 ? `*${writeAnswer(option, 1)}` : writeAnswer(option, 0)));
  }
  return gap.accepted.map(({ value, tolerance, credit }, index) => {
    const text = `${value}${tolerance ? `±${tolerance}` : ''}${gap.unit && index === 0 ? ` (${gap.unit})` : ''}`;
    return (index === 0 ? '#' : '') + writeAnswer({ text, credit }, 1);
  });
}

export function writeGap(gap: Gap): string {
  const settings = [
    gap.type === 'typed' && gap.isCaseSensitive ? '!Aa' : [],
    gap.type === 'choice' && gap.keepOrder ? '!123' : [],
    gap.weight === 1 ? [] : `!x${gap.weight}`,
  ];
  return [...answersOf(gap), ...settings.flat()].join('|');
}

function readAnswer(piece: string, usualCredit: number): Answer {
  const [, star, percent, text = ''] = MARKED_ANSWER.exec(piece) ?? [];
  const unmarked = star ? 1 : usualCredit;
  return { text: clean(text.replace(/\\([\\|[\]])/g, '$1')), credit: percent ? readPercent(percent) : unmarked };
}

function readNumericGap(pieces: string[], weight: number): Gap {
  const answers = pieces.map((piece) => {
    const { text, credit } = readAnswer(piece.replace(/^#/, ''), 1);
    const [, value = '', tolerance = '0', unit] = NUMBER.exec(text) ?? [];
    return { value: readKeyNumber(value), tolerance: readKeyNumber(tolerance), credit, unit };
  });
  const accepted = answers.map(({ unit: _unit, ...answer }) => answer);
  return { type: 'numeric', weight, accepted, unit: answers.find(({ unit }) => unit)?.unit ?? null };
}

/** What cannot be understood becomes NaN, which the question's check then refuses. */
export function readGap(written: string): Gap {
  const all = (written.match(PIECE) ?? []).map(clean).filter(Boolean);
  const settings = all.filter((piece) => SETTING.test(piece));
  const pieces = all.filter((piece) => !SETTING.test(piece));
  const isSound = pieces.every((piece) => !Number.isNaN(readAnswer(piece.replace(/^#/, ''), 1).credit));
  const weight = isSound ? readKeyNumber(settings.find((piece) => piece[1] === 'x')?.slice(2) ?? '1') : Number.NaN;
  if (pieces[0]?.startsWith('#')) return readNumericGap(pieces, weight);
  if (pieces.some((piece) => piece.startsWith('*'))) {
    const options = pieces.map((piece) => readAnswer(piece, 0));
    return { type: 'choice', weight, options, keepOrder: settings.includes('!123') };
  }
  const accepted = pieces.map((piece) => readAnswer(piece, 1));
  return { type: 'typed', weight, accepted, isCaseSensitive: settings.includes('!Aa') };
}
