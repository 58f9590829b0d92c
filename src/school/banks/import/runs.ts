import type { Content, Element, Node } from '../../../quiz/content/content.js';
import { tidyContent } from '../../../quiz/content/tidy.js';

/** A stretch of a cell's text in one font. */
export interface Run {
  text: string;
  styles: Element['type'][];
}

/** A style that the whole cell has is the sheet's look, and on one option it would give the answer away. */
export function contentOfRuns(runs: Run[]): Content {
  if (runs.every(({ styles }) => styles.length === 0)) return runs.map(({ text }) => text).join('');
  const written = runs.filter(({ text }) => text.trim());
  const everywhere = written[0]?.styles.filter((style) => written.every(({ styles }) => styles.includes(style))) ?? [];
  return tidyContent(
    runs.map(({ text, styles }) =>
      styles
        .filter((style) => !everywhere.includes(style))
        .reduce<Node>((node, type) => ({ type, children: [node] }), text),
    ),
  );
}
