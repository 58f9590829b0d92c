import { NO_DETAILS } from '../../../quiz/details.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { messages as quizMessages } from '../../../quiz/messages.js';
import { type Line, linesOf } from './decode.js';
import { faults, refusals } from './messages.js';
import { FileRefusal, type Report, Skip } from './report.js';

const OPTION: RegExp = /^([A-Z]) ?[.)]/i;
const ANSWER: RegExp = /^(?:answer|respuesta(?: correcta)?)[^\S\n]*:/i;
const BETWEEN: RegExp = / ?[,;] ?| y | and | /i;
const SEVERAL: RegExp = new RegExp(`^[A-Z](?:(?:${BETWEEN.source})[A-Z])+$`, 'i');
const EXPLANATION: RegExp =
  /^(?:explanation|(?:general )?feedback|rationale|explicaci[oó]n?|explicação|explication|justificación|retroalimentación|comentario)[^\S\n]*:/i;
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

function questionOf(text: Line[], optionLines: Line[], key: string, explanation: string): Question {
  const options = optionLines.map((line) => line.text.replace(OPTION, '').trim());
  const [, letter = '', repeated] = /^([A-Z])(?:[.)] ?(.*))?$/i.exec(key) ?? [];
  const letters = SEVERAL.test(key) ? key.split(BETWEEN) : [letter];
  const indexes = [...new Set(letters.map((one) => one.toUpperCase().charCodeAt(0) - 65))].sort((a, b) => a - b);
  const [right = -1, another] = indexes;
  if (indexes.some((index) => options[index] === undefined) || (repeated && repeated !== options[right])) {
    throw new Skip(faults.say('unknownKey', { key: excerptOf(key, 40) }));
  }
  const shared = {
    ...NO_DETAILS,
    text: text.map((line) => line.text).join('\n'),
    explanation,
    options,
    keepOrder: false,
  };
  return another === undefined ? { kind: 'choice', ...shared, right } : { kind: 'multiple', ...shared, right: indexes };
}

function readOne(lines: Line[], answer: Line, explanation: string, report: Report): void {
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
  report.add(line, text, () => questionOf(lines.slice(start, first), lines.slice(first), key, explanation));
}

/** How many of the lines after an answer explain it. An explanation runs on to a blank line, if one comes before the next question. */
function explanationLength(lines: Line[]): number {
  if (!EXPLANATION.test(lines[0]?.text ?? '')) return 0;
  const firstOption = firstOptionOf(lines) ?? lines.findIndex((line) => letterOf(line) === 0);
  const afterBlank = lines.findIndex(({ line }, index) => line > (lines[0]?.line ?? 0) + index);
  if (firstOption < 0) return afterBlank < 0 ? lines.length : afterBlank;
  return afterBlank > 0 && afterBlank < firstOption ? afterBlank : 1;
}

export function readAiken(source: string, report: Report): void {
  let lines: Line[] = [];
  let waiting: { lines: Line[]; answer: Line } | undefined;
  // A question is read once the lines after it are known, since they may start with its explanation.
  const readWaiting = (): void => {
    if (!waiting) return;
    const explanation = lines.splice(0, explanationLength(lines)).map(({ text }) => text);
    readOne(waiting.lines, waiting.answer, explanation.join('\n').replace(EXPLANATION, ''), report);
  };
  for (const line of linesOf(source)) {
    if (ANSWER.test(line.text)) {
      readWaiting();
      [waiting, lines] = [{ lines, answer: line }, []];
    } else if (lines.push(line) > MOST_LINES_WITHOUT_ANSWER) throw new FileRefusal(refusals.say('unknown'));
  }
  readWaiting();
  skipUnfinished(lines, report);
}
