import { type Content, joinContent, picturesIn } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { literally } from '../../../quiz/kinds/short-answer/marking.js';
import { holdCloze } from './cloze.js';
import { embedderOf, forgiving, NOTHING_EMBEDDED } from './embedded.js';
import { faults, notes } from './messages.js';
import { choiceOf, type Draft, draftOf, listedText, matchingOf, shortAnswerOf } from './moodle.js';
import { type Answer, numericRuleOf, typedRuleOf } from './moodle-answers.js';
import { DataSet } from './moodle-calculated.js';
import {
  attributeOf,
  contentIn,
  embedderIn,
  type Field,
  flagOf,
  formatOf,
  settingOf,
  textIn,
  weightOf,
} from './moodle-fields.js';
import { choiceGap, HeldGaps } from './moodle-gaps.js';
import { OWN_PICTURE, Tags } from './moodle-tags.js';
import { readText } from './moodle-text.js';
import { type Extras, Skip } from './report.js';
import { readTruth } from './words.js';
import { childOf, childrenOf } from './xml.js';

interface Source {
  node: Field;
  category: string | null;
  extras: Extras;
}

const OWN_PICTURE_AT_END: RegExp = new RegExp(`<p class="${OWN_PICTURE}">(<img [^<>]*>)</p>$`);

type Rewrite = (text: string) => string;
const asItIs: Rewrite = (text) => text;

/** Moodle 1.9 kept the picture beside the text. */
function withOldPicture(text: Content, { node, extras }: Source): Content {
  const name = settingOf(node, 'image');
  if (name === '') return text;
  const files = new Map([[`/${name}`, settingOf(node, 'image_base64')]]);
  return joinContent([text, embedderOf(extras, files).picture(name, '')], '');
}

function draftIn(source: Source, inText: Rewrite = asItIs, inExplanation: Rewrite = asItIs): Draft {
  const { node, category, extras } = source;
  const [field, general] = [childOf(node, 'questiontext'), childOf(node, 'generalfeedback')];
  const [written = '', own = ''] = inText(textIn(field)).split(OWN_PICTURE_AT_END);
  // Some authors write the question as its name. A short answer's name may as well be its word.
  const name = attributeOf(node, 'type') === 'shortanswer' ? '' : textIn(childOf(node, 'name'));
  const text = withOldPicture(contentIn(field, extras, written) || name, source);
  const [picture = null] = picturesIn(contentIn(field, extras, own));
  const embedder = forgiving(embedderIn(general, extras), extras);
  const explanation = readText(inExplanation(textIn(general)), formatOf(general), embedder);
  const names = childrenOf(childOf(node, 'tags'), 'tag').map(textIn);
  const tags = new Tags(flagOf(node, 'shuffleanswers', true) ? names : [...names, 'keep-order']);
  const hasFeedback = childrenOf(node, 'answer').some((answer) => textIn(childOf(answer, 'feedback')));
  if (hasFeedback || textIn(childOf(node, 'hint'))) extras.notes.push(notes.say('feedback'));
  return draftOf({ text, category, explanation, picture }, tags, extras);
}

function answersIn<Written>({ node }: Source, read: (answer: Field) => Written): Answer<Written>[] {
  return childrenOf(node, 'answer').map((answer) => ({ content: read(answer), weight: weightOf(answer) }));
}

function optionsIn(source: Source): Answer<Content>[] {
  return answersIn(source, (answer) => contentIn(answer, source.extras));
}

function trueFalse(source: Source): Question {
  const right = optionsIn(source).filter(({ weight }) => weight > 0);
  const answer = right.length === 1 ? readTruth(plainText(right[0]?.content ?? '')) : null;
  if (answer === null) throw new Skip(faults.say('notTrueFalse'));
  return { kind: 'true-false', ...draftIn(source).details, answer };
}

/** Its answers are alternatives, so nothing says which belongs in which of several boxes. */
function shortAnswer(source: Source): Question {
  const draft = draftIn(source);
  const boxes = (text: string): number => text.split(/<input\b(?![^<>]*hidden)/i).length - 1;
  const drawn = boxes(textIn(childOf(source.node, 'questiontext'))) - boxes(plainText(draft.details.text));
  if (drawn > 1) throw new Skip(faults.say('severalBoxes'));
  return shortAnswerOf(draft, answersIn(source, textIn), flagOf(source.node, 'usecase', false));
}

/** The answers are in the unit whose multiplier is 1. */
function numeric(source: Source, { details }: Draft, rangeOf: (answer: Field) => string): Question {
  const units = childrenOf(childOf(source.node, 'units'), 'unit');
  const base = units.find((unit) => Number(settingOf(unit, 'multiplier') || 1) === 1);
  const unit = settingOf(base, 'unit_name') || null;
  if (unit && units.length > 1) source.extras.notes.push(notes.say('otherUnits', { unit: excerptOf(unit, 30) }));
  return { kind: 'numeric', ...details, ...numericRuleOf(answersIn(source, rangeOf), unit) };
}

function numerical(source: Source): Question {
  const rangeOf = (answer: Field): string => textIn(answer) && `${textIn(answer)}:${settingOf(answer, 'tolerance')}`;
  return numeric(source, draftIn(source), rangeOf);
}

function calculated(source: Source): Question {
  const { node, extras } = source;
  const data = new DataSet(node);
  const filledIn: Rewrite = (text) => data.filledIn(text);
  const draft = draftIn(source, filledIn, filledIn);
  extras.notes.push(notes.say('firstDataSet'));
  if (attributeOf(node, 'type') !== 'calculatedmulti') return numeric(source, draft, (answer) => data.rangeOf(answer));
  const options = answersIn(source, (answer) => contentIn(answer, extras, data.filledIn(textIn(answer), answer)));
  return choiceOf(draft, options, !flagOf(node, 'single', true));
}

function matching(source: Source): Question {
  const pairs = childrenOf(source.node, 'subquestion').map((pair) => {
    const answer = childOf(pair, 'answer');
    // Only the plugin in which matches are dragged has formatted ones.
    const isFormatted = attributeOf(source.node, 'type') === 'ddmatch' || attributeOf(answer, 'format') === 'html';
    const match = isFormatted
      ? listedText(readText(textIn(answer), 'html', embedderIn(answer, source.extras)))
      : textIn(answer);
    return { prompt: contentIn(pair, source.extras), match };
  });
  return matchingOf(draftIn(source), pairs);
}

/** Kprime and MTF: each row is a statement, to be matched with one of two columns such as True and False. */
function statements(source: Source): Question {
  const { node, extras } = source;
  const columns = new Map(
    childrenOf(node, 'column').map((column) => [
      attributeOf(column, 'number'),
      listedText(contentIn(childOf(column, 'responsetext'), extras)),
    ]),
  );
  const scoring = childrenOf(node, 'weight').filter((weight) => Number(settingOf(weight, 'value')) > 0);
  const rights = new Map(scoring.map((one) => [attributeOf(one, 'rownumber'), attributeOf(one, 'columnnumber')]));
  const pairs = childrenOf(node, 'row').map((row) => {
    const match = columns.get(rights.get(attributeOf(row, 'number')) ?? '');
    if (match === undefined || rights.size < scoring.length) throw new Skip(faults.say('malformed'));
    return { prompt: contentIn(childOf(row, 'optiontext'), extras), match };
  });
  const unused = [...columns.values()].filter((column) => pairs.every(({ match }) => match !== column));
  return matchingOf(draftIn(source), [...pairs, ...unused.map((match) => ({ prompt: '', match }))]);
}

/** The items stand in their order, which newer files also give as each one's fraction. */
function ordering(source: Source): Question {
  const items = optionsIn(source).filter(({ content }) => content !== '');
  const isNumbered =
    new Set(items.map(({ weight }) => weight)).size === items.length && items.every(({ weight }) => weight > 0);
  if (isNumbered) items.sort((one, other) => one.weight - other.weight);
  return { kind: 'ordering', ...draftIn(source).details, items: items.map(({ content }) => content) };
}

function cloze(source: Source): Question {
  const gaps = new HeldGaps();
  const embedder = embedderIn(childOf(source.node, 'questiontext'), source.extras);
  return gaps.questionOf(draftIn(source, (text) => holdCloze(text, gaps, embedder, source.extras)));
}

/** `[[2]]` is a gap for the second word, and it offers every word of that one's group. */
function missingWords(source: Source): Question {
  const words = [...childrenOf(source.node, 'selectoption'), ...childrenOf(source.node, 'dragbox')].map((word) => ({
    text: listedText(readText(textIn(word), 'moodle', NOTHING_EMBEDDED)),
    group: settingOf(word, 'group'),
  }));
  const gaps = new HeldGaps();
  const held = (_: string, number: string): string => {
    const right = words[Number(number) - 1];
    const offered = words.filter(({ group }) => group === right?.group);
    const options = offered.map(({ text }) => ({ text, credit: Number(text === right?.text) }));
    return gaps.hold(choiceGap(options, !flagOf(source.node, 'shuffleanswers', true)));
  };
  return gaps.questionOf(draftIn(source, (text) => text.replace(/\[\[(\d+)\]\]/g, held)));
}

/** The Gapfill plugin writes each answer in its place, as `[cat|dog]`. */
function gapfill(source: Source): Question {
  const [open = '[', close = ']'] = settingOf(source.node, 'delimitchars');
  const gaps = new HeldGaps();
  const held = (written: string): string => {
    const texts = listedText(readText(written, 'html', NOTHING_EMBEDDED)).split('|');
    const answers = texts.map((text) => ({ content: literally(text), weight: 100 }));
    return gaps.hold({
      type: 'typed',
      weight: 1,
      ...typedRuleOf(answers, flagOf(source.node, 'casesensitive', false)),
    });
  };
  const [from, to] = [open, close].map((mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
  const pattern = new RegExp(`${from}([^${from}${to}]+)${to}`, 'gu');
  return gaps.questionOf(draftIn(source, (text) => text.replace(pattern, (_, written: string) => held(written))));
}

const ticked = (source: Source): Question => choiceOf(draftIn(source), optionsIn(source), true);

const READERS = new Map<string, (source: Source) => Question>(
  Object.entries({
    multichoice: (source: Source) => choiceOf(draftIn(source), optionsIn(source), !flagOf(source.node, 'single', true)),
    multichoiceset: ticked,
    oumultiresponse: ticked,
    truefalse: trueFalse,
    shortanswer: shortAnswer,
    numerical,
    calculated,
    calculatedsimple: calculated,
    calculatedmulti: calculated,
    matching,
    match: matching,
    ddmatch: matching,
    kprime: statements,
    mtf: statements,
    ordering,
    cloze,
    multianswer: cloze,
    gapselect: missingWords,
    ddwtos: missingWords,
    gapfill,
  }),
);

export function readMoodleQuestion(node: Field, category: string | null, extras: Extras): Question {
  const type = attributeOf(node, 'type').toLowerCase();
  if (type === 'description' || type === 'essay') throw new Skip(faults.say(type));
  const read = READERS.get(type);
  if (!read) throw new Skip(faults.say('otherKind', { kind: excerptOf(type, 30) }));
  return read({ node, category, extras });
}
