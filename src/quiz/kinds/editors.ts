import { choiceEditor } from './choice/editor-views.js';
import { gapsEditor } from './gaps/editor-views.js';
import type { KindName, Question } from './index.js';
import type { KindEditor } from './kind-editor-views.js';
import { matchingEditor } from './matching/editor-views.js';
import { multipleEditor } from './multiple/editor-views.js';
import { numericEditor } from './numeric/editor-views.js';
import { orderingEditor } from './ordering/editor-views.js';
import { shortAnswerEditor } from './short-answer/editor-views.js';
import { trueFalseEditor } from './true-false/editor-views.js';

const EDITORS: Record<KindName, KindEditor<Question>> = {
  choice: choiceEditor,
  'true-false': trueFalseEditor,
  'short-answer': shortAnswerEditor,
  numeric: numericEditor,
  multiple: multipleEditor,
  matching: matchingEditor,
  ordering: orderingEditor,
  gaps: gapsEditor,
};

export function editorOf({ kind }: { kind: KindName }): KindEditor<Question> {
  return EDITORS[kind];
}
