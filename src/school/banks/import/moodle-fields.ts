import type { Content } from '../../../quiz/content/content.js';
import { type Embedder, embedderOf } from './embedded.js';
import { readText } from './moodle-text.js';
import type { Extras } from './report.js';
import { readYesOrNo } from './words.js';
import { childOf, childrenOf, markupOf, ownTextOf, type XmlElement } from './xml.js';

export type Field = XmlElement | undefined;

/** Files written by hand put HTML straight into <text>. */
export function textIn(field: Field): string {
  const text = childOf(field, 'text');
  return text ? markupOf(text).trim() : '';
}

export function settingOf(field: Field, name: string): string {
  const setting = childOf(field, name);
  return textIn(setting) || ownTextOf(setting).trim();
}

export function flagOf(field: Field, name: string, otherwise: boolean): boolean {
  const written = settingOf(field, name);
  return written === '' ? otherwise : (readYesOrNo(written) ?? otherwise);
}

export function attributeOf(field: Field, name: string): string {
  return field?.attributes[name]?.trim() ?? '';
}

/** Moodle 1.9 wrote the fraction of some kinds as an element, and out of 1. */
export function weightOf(answer: Field): number {
  const percent = attributeOf(answer, 'fraction');
  const weight = Number.parseFloat((percent || settingOf(answer, 'fraction')).replace(',', '.')) || 0;
  return percent === '' && weight <= 1 ? weight * 100 : weight;
}

/** Each text has its own files, and two texts may give different ones the same name. */
export function embedderIn(field: Field, extras: Extras): Embedder {
  const files = childrenOf(field, 'file').map((file): [string, string] => [
    `${attributeOf(file, 'path') || '/'}${attributeOf(file, 'name')}`,
    ownTextOf(file).trim(),
  ]);
  return embedderOf(extras, new Map(files));
}

/** A text that names no format has that of its question's text. */
export function formatOf(field: Field): string {
  return attributeOf(field, 'format') || attributeOf(childOf(field?.parent, 'questiontext'), 'format') || 'moodle';
}

export function contentIn(field: Field, extras: Extras, text: string = textIn(field)): Content {
  return readText(text, formatOf(field), embedderIn(field, extras));
}
