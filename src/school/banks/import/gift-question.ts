import type { Content } from '../../../quiz/content/content.js';
import type { Gap } from '../../../quiz/kinds/gaps/kind.js';
import type { Question } from '../../../quiz/kinds/index.js';
import type { NumericRule } from '../../../quiz/kinds/numeric/marking.js';
import { CLOZE_START, holdCloze } from './cloze.js';
import { type Embedder, embedderOf, forgiving, NOTHING_EMBEDDED } from './embedded.js';
import { answersOf, noteFeedback } from './gift-answers.js';
import {
  answerBraces,
  type Braces,
  FORMAT,
  outerBraces,
  part,
  type Source,
  sourceOf,
  splitAt,
  truthIn,
  unescaped,
} from './gift-source.js';
import { faults } from './messages.js';
import { choiceOf, type Draft, draftOf, listedText, matchingOf, shortAnswerOf } from './moodle.js';
import { type Answer, creditOf, numericRuleOf, typedRuleOf } from './moodle-answers.js';
import { choiceGap, HeldGaps } from './moodle-gaps.js';
import type { Tags } from './moodle-tags.js';
import { readText } from './moodle-text.js';
import { type Extras, Skip } from './report.js';

interface Context {
  category: string | null;
  tags: Tags;
  extras: Extras;
  /** That of the question's text, which its other texts have unless they name their own. */
  format: string;
}

const BLANK = '_____';

function contentOf(raw: string, inherited: string, embedder: Embedder): Content {
  const [marker = '', format = inherited] = FORMAT.exec(raw) ?? [];
  return readText(unescaped(raw.slice(marker.length)).trim(), format, embedder);
}

function draftFrom(text: string, general: string, { category, tags, extras, format }: Context): Draft {
  const embedder = embedderOf(extras);
  const explanation = contentOf(general, format, forgiving(embedder, extras));
  return draftOf({ text: readText(text.trim(), format, embedder), category, explanation, picture: null }, tags, extras);
}

function optionsOf(answers: Source, { format, extras }: Context): Answer<Content>[] {
  return answersOf(answers, extras).map(({ content, weight }) => ({
    content: contentOf(content, format, embedderOf(extras)),
    weight,
  }));
}

function plainOf(raw: string): string {
  return listedText(contentOf(raw, 'plain', NOTHING_EMBEDDED));
}

function typedOf(answers: Source, { extras }: Context): Answer<string>[] {
  return answersOf(answers, extras).map(({ content, weight }) => ({ content: plainOf(content), weight }));
}

/** What follows a `~` is the feedback for any other number. */
function numbersOf(answers: Source, context: Context): NumericRule {
  const [numbers, otherwise] = splitAt(splitAt(answers, '#')[1], '~');
  noteFeedback(otherwise, context.extras);
  return numericRuleOf(typedOf(numbers, context));
}

function pairsOf(answers: Source, { format, extras }: Context): { prompt: Content; match: string }[] {
  return answersOf(answers, extras).map(({ content }) => {
    const arrow = content.indexOf('->');
    if (arrow < 0) throw new Skip(faults.say('noArrow'));
    const prompt = contentOf(content.slice(0, arrow), format, embedderOf(extras));
    return { prompt, match: unescaped(content.slice(arrow + '->'.length)) };
  });
}

function kindOf({ bare }: Source): 'numeric' | 'ordering' | 'choice' | 'matching' | 'typed' {
  if (/^\s*#/.test(bare)) return 'numeric';
  if (/^\s*>/.test(bare)) return 'ordering';
  if (bare.includes('~')) return 'choice';
  return bare.includes('->') ? 'matching' : 'typed';
}

function gapOf(answers: Source, context: Context): Gap {
  const kind = kindOf(answers);
  if (kind === 'numeric') return { type: kind, weight: 1, ...numbersOf(answers, context) };
  if (kind === 'typed') return { type: kind, weight: 1, ...typedRuleOf(typedOf(answers, context), false) };
  if (kind !== 'choice') throw new Skip(faults.say('braces'));
  const options = optionsOf(answers, context);
  return choiceGap(
    options.map(({ content, weight }) => ({ text: listedText(content), credit: creditOf(weight) })),
    context.tags.has('keep-order'),
  );
}

/** Several sets of answers in one text are gaps, and so are those of Moodle's cloze. */
function withGaps(source: Source, sets: Braces[], context: Context): Question {
  const gaps = new HeldGaps();
  const { extras } = context;
  let [text, general, end] = ['', '', 0];
  for (const [open, close] of sets) {
    const [answers, explanation] = splitAt(part(source, open + 1, close), '####');
    text += source.raw.slice(end, open) + gaps.hold(gapOf(answers, context));
    general += explanation.raw;
    end = close + 1;
  }
  const written = text + source.raw.slice(end);
  const holdIn = (cloze: string): string => holdCloze(cloze, gaps, embedderOf(extras), extras);
  const held = CLOZE_START.test(written) ? unescaped(holdIn(written)) : unescaped(written);
  return gaps.questionOf(draftFrom(sets.length > 0 ? held : holdIn(held), general, context));
}

function withOneSet(source: Source, [open, close]: Braces, context: Context): Question {
  const [answers, general] = splitAt(part(source, open + 1, close), '####');
  const [before, after] = [source.raw.slice(0, open), source.raw.slice(close + 1)];
  const [truth, kind] = [truthIn(answers), kindOf(answers)];
  const isMidText = truth === null && kind !== 'matching' && /[^\s";]/.test(after.replace(/<\/?\w+ ?\/?>/g, ''));
  const draft = draftFrom(unescaped(`${before}${isMidText ? BLANK : ''}${after}`), general.raw, context);
  const { details, extras } = draft;
  if (truth !== null) {
    noteFeedback(splitAt(answers, '#')[1], extras);
    return { kind: 'true-false', ...details, answer: truth };
  }
  switch (kind) {
    case 'numeric':
      return { kind, ...details, ...numbersOf(answers, context) };
    case 'ordering': {
      const lines = answers.raw.trim().split('\n').slice(1);
      return { kind, ...details, items: lines.map((line) => contentOf(line, context.format, embedderOf(extras))) };
    }
    case 'choice': {
      const options = optionsOf(answers, context);
      return choiceOf(draft, options, !options.some(({ weight }) => weight >= 100));
    }
    case 'matching':
      return matchingOf(draft, pairsOf(answers, context));
    case 'typed':
      return shortAnswerOf(draft, typedOf(answers, context));
  }
}

/** A short answer needs no mark, as in `{Paris}`. Any other question without marked answers is skipped. */
function unmarkedSet(source: Source): Braces {
  const pairs = outerBraces(source);
  if (!pairs) throw new Skip(faults.say('braces'));
  const [open, close] = pairs.at(-1) ?? [];
  if (open === undefined || close === undefined) throw new Skip(faults.say('description'));
  const [{ bare }] = splitAt(part(source, open + 1, close), '####');
  if (bare.trim() === '') throw new Skip(faults.say('essay'));
  const isPlain = !/[=~;\n]/.test(bare.trim()) && !/[\\$]/.test(source.bare);
  if (pairs.length > 1 || !isPlain) throw new Skip(faults.say('unmarkedAnswer'));
  return [open, close];
}

export function readGiftQuestion(raw: string, known: Omit<Context, 'format'>): Question {
  const [marker = '', format = 'moodle'] = FORMAT.exec(raw) ?? [];
  const context = { ...known, format };
  const source = sourceOf(raw.slice(marker.length));
  const sets = answerBraces(source);
  const [first, second] = sets;
  if (second && sets.some(([open, close]) => truthIn(part(source, open + 1, close)) !== null)) {
    throw new Skip(faults.say('braces'));
  }
  if (second || CLOZE_START.test(first ? source.bare : unescaped(source.raw))) return withGaps(source, sets, context);
  return withOneSet(source, first ?? unmarkedSet(source), context);
}
