import type { Form } from '../../lib/form.js';
import type { Content } from './content.js';
import { plainText } from './plain-text.js';
import { tidyContent } from './tidy.js';

/** Content as a field of the editor shows it. */
export function toTyped(content: Content): string {
  return plainText(content);
}

/** The content that was typed into one of the editor's fields. */
export function fromTyped(typed: string, _form: Form): Content {
  return tidyContent(typed);
}
