import type { Renderable } from '../../../web/render/context.js';
import type { Content } from '../../content/content.js';
import { renderInline } from '../../content/views.js';
import { letterOf, optionName } from '../choice/kind.js';
import { framed } from '../fields/frame-views.js';
import { type Tick, views } from '../fields/views.js';
import { partsOf, type Response } from '../kind.js';
import type { Answering, Revealing } from '../kind-views.js';
import { type Multiple, messages, type ShownMultiple } from './kind.js';

function ticksOf(options: Content[], response: Response | null): Tick[] {
  return options.map((text, index) => ({
    letter: letterOf(index),
    text: renderInline(text),
    isTicked: response !== null && partsOf(response).includes(index),
    isRight: null,
    votes: null,
  }));
}

export function ticksAnswering(model: Answering<ShownMultiple>): Renderable {
  const { shown, language, look, response = null } = model;
  const ticks = ticksOf(shown.options, response);
  const frame = { look, layout: 'ticks', rows: ticks.length, hint: response === null ? messages.say('tickAll') : null };
  if (!model.canAnswer) return framed(frame, views.template('ticks', { language, ticks }));
  const id = `parts-${model.serial}`;
  const boxes = ticks.map((tick, index) => ({ ...tick, value: optionName(index, look.optionNames) }));
  return framed({ ...frame, id }, (context) =>
    views.template('boxes', { id, language, boxes, error: context.takeRefusals('answer') })(context),
  );
}

export function ticksRevealing({ question, response, classAnswers, language, look }: Revealing<Multiple>): Renderable {
  const ticks = ticksOf(question.options, response).map((tick, index) => {
    const count = classAnswers?.parts[index]?.given.find(({ value }) => value === 1)?.count ?? 0;
    const votes = classAnswers?.count ? { count, of: classAnswers.count } : null;
    return { ...tick, isRight: question.right.includes(index), votes };
  });
  return framed({ look, layout: 'ticks', rows: ticks.length }, views.template('ticks', { language, ticks }));
}
