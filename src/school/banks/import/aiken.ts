import { excerptOf } from '../../../quiz/fault.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { messages as quizMessages } from '../../../quiz/messages.js';
import { type Line, linesOf } from './decode.js';
import { faults, refusals } from './messages.js';
import { FileRefusal, type Report, Skip } from './report.js';

const OPTION: RegExp = /^([A-Z]) ?[.)]/i;
const ANSWER: RegExp = /^(?:answer|respuesta(?: correcta)?)[^\S\n]*:/i;
const MOST_LINES_WITHOUT_ANSWER = 100_000;

/** From 0, or -1 if the line is no option. */
function letterOf(line: Line | undefined): number {
  return (
    (OPTION.exec(line?.text ?? '')?.[1]
      ?.toUpperCase()
      .charCodeAt(0) ?? 64) - 65
  );
}

/** Counts back from the last option, because a question can itself begin "A. Machado…". */
function firstOptionOf(lines: Line[]): number | null {
  const first = lines.length - 1 - letterOf(lines.at(-1));
  const inOrder =
    first > 0 && first < lines.length && lines.slice(first).every((line, index) => letterOf(line) === index);
  return inOrder ? first : null;
}

/** Reports lines that reach no ANSWER, as one question for each run of options. */
function skipUnfinished(lines: Line[], report: Report): void {
  for (const [index, line] of lines.entries()) {
    if (index === 0 || (letterOf(line) < 0 && letterOf(lines[index - 1]) >= 0)) {
      report.skip(line.line, line.text, faults.say('noAnswerLine'));
    }
  }
}

function questionOf(text: Line[], optionLines: Line[], key: string): Question {
  if (/^[A-Z](?:(?: ?[,;] ?| y | and | )[A-Z])+$/i.test(key)) throw new Skip(faults.say('severalRight'));
  const options = optionLines.map((line) => line.text.replace(OPTION, '').trim());
  const [, letter = '', repeated] = /^([A-Z])(?:[.)] ?(.*))?$/i.exec(key) ?? [];
  const right = letter.toUpperCase().charCodeAt(0) - 65;
  if (options[right] === undefined || (repeated && repeated !== options[right])) {
    throw new Skip(faults.say('unknownKey', { key: excerptOf(key, 40) }));
  }
  const details = { category: null, level: null, explanation: null, picture: null };
  return {
    kind: 'choice',
    text: text.map((line) => line.text).join('\n'),
    ...details,
    options,
    right,
    keepOrder: false,
  };
}

function readOne(lines: Line[], answer: Line, report: Report): void {
  const first = firstOptionOf(lines);
  if (first === null) {
    const start = lines[0] ?? answer;
    report.skip(
      start.line,
      start.text,
      lines.length === 0 || letterOf(start) === 0 ? quizMessages.say('noText') : faults.say('letters'),
    );
    return;
  }
  // A question that was wrapped over adjacent lines is taken whole.
  let start = first - 1;
  while (letterOf(lines[start - 1]) < 0 && lines[start - 1]?.line === (lines[start]?.line ?? 0) - 1) start--;
  skipUnfinished(lines.slice(0, start), report);
  const { line, text } = lines[start] ?? answer;
  const key = answer.text.replace(ANSWER, '').trim();
  report.add(line, text, () => questionOf(lines.slice(start, first), lines.slice(first), key));
}

export function readAiken(source: string, report: Report): void {
  let lines: Line[] = [];
  for (const line of linesOf(source)) {
    if (ANSWER.test(line.text)) {
      readOne(lines, line, report);
      lines = [];
    } else if (lines.push(line) > MOST_LINES_WITHOUT_ANSWER) throw new FileRefusal(refusals.say('unknown'));
  }
  skipUnfinished(lines, report);
}
