import { linesOf } from '../decode.js';
import { isKeyHeading, keyLabel, NO_TICK, numberLabel, optionLabel, TICK } from './labels.js';

const SAMPLE_LENGTH = 100_000;
const OPTIONS_IN_A_LINE: RegExp = /(?:^|[^\t,;|] )\(?a[.)] [^\t]{1,300} \(?b[.)] /i;
const TICKED: RegExp = new RegExp(`^(?:[-•*] )?(?:${TICK}|${NO_TICK})|${TICK}$`, 'u');
const ENDS_IN_TRUTH: RegExp = /[.?] \((?:[VFT]|true|false|verdadero|falso)\)$/i;

/** About how many questions written for people the start of a text holds. A word list or a table has none. */
export function countSigns(source: string): number {
  const lines = [...linesOf(source.slice(0, SAMPLE_LENGTH))].map(({ text }) =>
    text
      .slice(0, 1000)
      .replace(/\p{Zs}+/gu, ' ')
      .replace(/\*\*|^[#>]+ /g, ''),
  );
  const count = (test: (line: string, index: number) => unknown): number => lines.filter(test).length;
  const isSecond = (line: string): boolean => (optionLabel(line)?.place ?? 0) > 0;
  const options = count(
    (line, at) =>
      OPTIONS_IN_A_LINE.test(line) || (optionLabel(line)?.place === 0 && lines.slice(at + 1, at + 5).some(isSecond)),
  );
  const keys = count(
    (line) =>
      keyLabel(line) ?? keyLabel(/[.?] (\p{Lu}[^.?]*)\.?$/u.exec(line.slice(-150))?.[1] ?? '') ?? /^A: /.test(line),
  );
  const asked = count((line) => line.includes('?') || (numberLabel(line) && line.endsWith('.')));
  const hasKeyAtEnd = lines.some(
    (line, at) => at > 1 && isKeyHeading(line) && numberLabel(lines[at + 1] ?? '')?.number === 1,
  );
  const marks = asked > 0 ? count((line) => TICKED.test(line) || (numberLabel(line) && ENDS_IN_TRUTH.test(line))) : 0;
  return Math.max(options, keys > 1 || asked > 0 ? keys : 0, hasKeyAtEnd ? 1 : 0, marks);
}
