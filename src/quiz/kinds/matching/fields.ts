import type { Fields } from '../fields/field.js';
import { messages, type ShownMatching } from './kind.js';

export function matchingFields({ prompts, matches }: ShownMatching): Fields {
  const options = matches.map((text, index) => ({ value: String(index), text }));
  const fields = prompts.map((label) => ({ label, control: { type: 'list', options } as const }));
  return { layout: 'rows', hint: messages.say('matchThem'), fields };
}
