import { randomInt } from 'node:crypto';
import { showQuestion } from '../../../quiz/answering.js';
import { toTyped } from '../../../quiz/content/typed.js';
import { renderContent } from '../../../quiz/content/views.js';
import { deal } from '../../../quiz/dealing.js';
import { excerptOf } from '../../../quiz/fault.js';
import { editorOf } from '../../../quiz/kinds/editors.js';
import type { Question } from '../../../quiz/kinds/index.js';
import type { Look } from '../../../quiz/kinds/kind-views.js';
import { formHoldsText, renderAnswering } from '../../../quiz/kinds/views.js';
import { undrawableFormulasOf } from '../../../quiz/question.js';
import { quizQuestionsOf } from '../../../quiz/word-lists.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Screen } from '../../../web/render/screen.js';
import { whereTheyPlay } from '../playable.js';
import type { Bank } from '../teachers-banks.js';
import { bankPath, withQuery } from './bank-route.js';
import { messages } from './messages.js';
import { listPath, listPosition } from './present-bank.js';
import { levelOptions, shownQuestion } from './present-question.js';
import { placesOf } from './question-pictures.js';
import { starterName } from './starters.js';
import { banksTab, type Rehearsal, views } from './views.js';

const LOOK: Look = {
  optionNames: 'letters',
  row: '',
  button: 'button plain',
  send: 'button',
  partsStyle: 'school/editor-parts',
};

/** A question that is being edited, or with no id, added. */
export interface Subject {
  id: number | null;
  question: Question;
}

/** The question as a quiz would deal it now. A word needs the bank's `others`, which are its wrong options. */
export function rehearsalOf(visit: Visit, bank: Bank, question: Question, others: Question[]): Rehearsal {
  const language = bank.language ?? visit.language;
  const all = [question, ...others];
  const card = quizQuestionsOf(all).find(({ written }) => written === question);
  const shown = card && showQuestion(deal({ ...question, key: '', wordList: card.wordList }, language, randomInt));
  const answering = shown && renderAnswering({ shown, language, look: LOOK, canAnswer: true, serial: 0 });
  return {
    language,
    asked:
      shown && answering
        ? {
            text: renderContent(shown.text),
            isInForm: formHoldsText(shown, true),
            picture: shown.picture,
            // The editor has fields of the same names, and what was typed in those must not fill these.
            answers: (context) => context.withoutForm(answering),
          }
        : null,
    undrawn: undrawableFormulasOf(question).map((formula) => excerptOf(formula)),
    listed: shownQuestion(question, whereTheyPlay(all)(question), visit.language, language),
  };
}

export function editorScreen(
  visit: Visit,
  bank: Bank,
  { id, question }: Subject,
  pictureFile: string | null,
  rehearsal: Rehearsal | null = null,
): Screen {
  const { form, query, language } = visit;
  const path = `${bankPath(bank.id)}/questions/${id ?? 'new'}`;
  const kind = starterName(question);
  const action = withQuery(path, id === null ? { kind } : listPosition(query));
  const editor = editorOf(question);
  const labels = editor.labels(question);
  const title = id === null ? labels.add : messages.say('editQuestion');
  const stage = views.template('editor', {
    title,
    bankName: bank.name,
    action,
    backPath: listPath(bank, query),
    deletePath: id === null ? null : withQuery(`${path}/delete`, listPosition(query)),
    wasAdded: query.has('added'),
    kind,
    question,
    pictures: {
      file: pictureFile,
      description: question.picture?.description ?? '',
      places: placesOf(question, form).map(({ key, label }) => ({ value: key, label: label.in(language) })),
      isOpen: form.has('add-picture') || form.upload('further-picture') !== undefined,
    },
    typed: {
      text: toTyped(editor.typedText?.(question) ?? question.text),
      explanation: toTyped(question.explanation ?? ''),
    },
    textLabel: labels.text,
    fields: editor.editing(question, form, bank.language ?? language),
    levels: levelOptions(language),
    rehearsal,
  });
  return banksTab({ title, path: action, stage, styles: ['school/editor'] });
}
