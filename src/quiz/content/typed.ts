import type { Form } from '../../lib/form.js';
import type { Content } from './content.js';
import { storedPicture } from './markdown.js';
import { readMarkdown } from './markdown-reader.js';
import { writeMarkdown } from './markdown-writer.js';
import { tidyContent } from './tidy.js';

function readTyped(typed: string): Content {
  return readMarkdown(typed, 'typed', storedPicture);
}

/** Content as a field of the editor shows it. The field's form must send `format=markdown`. */
export function toTyped(content: Content): string {
  return writeMarkdown(tidyContent(content), readTyped);
}

/** The content that was typed into one of the editor's fields. Without `format=markdown` it is literal text. */
export function fromTyped(typed: string, form: Form): Content {
  return form.text('format') === 'markdown' ? readTyped(typed.replaceAll('\r\n', '\n')) : tidyContent(typed);
}
