import type { Content, Picture } from './content.js';
import type { PictureFinder } from './markdown-held.js';
import { readMarkdown } from './markdown-reader.js';
import { writeMarkdown } from './markdown-writer.js';
import { tidyContent } from './tidy.js';

/** A picture that is named by its file alone, as `toMarkdown` names it. */
export function storedPicture(file: string, description: string): Picture | null {
  return /^[\w-]+\.[a-z]+$/.test(file) ? { file, description } : null;
}

/** Formulas and `[[gaps]]` pass through untouched, and HTML is text, except for `<u>`, `<sub>` and `<sup>`. */
export function fromMarkdown(markdown: string, findPicture: PictureFinder = storedPicture): Content {
  return readMarkdown(markdown, 'standard', findPicture);
}

/** What `fromMarkdown` reads as the same content. */
export function toMarkdown(content: Content): string {
  return writeMarkdown(tidyContent(content), fromMarkdown);
}
