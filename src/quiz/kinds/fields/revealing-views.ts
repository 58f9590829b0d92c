import { itemAt, total } from '../../../lib/lists.js';
import type { Renderable } from '../../../web/render/context.js';
import { renderInline } from '../../content/views.js';
import { countsAsRight, type RuledPart } from '../../parts.js';
import type { PartTally } from '../../tally.js';
import type { Response } from '../kind.js';
import type { Revealing } from '../kind-views.js';
import type { Control, Fields } from './field.js';
import { framed, renderValue } from './frame-views.js';
import { type RevealedPart, views } from './views.js';

/** How many of the class's answers are listed, when there is one part and when there are several. */
const LISTED = { single: 8, several: 2 };

/** Of several parts, each lists only its common mistakes. */
function tallyModel(tally: PartTally, of: number, control: Control, isSingle: boolean): RevealedPart['tally'] {
  const given = isSingle ? tally.given : tally.given.filter(({ isRight }) => !isRight);
  const most = isSingle ? LISTED.single : LISTED.several;
  return {
    right: tally.right,
    of,
    common: given.slice(0, most).map(({ value, ...counted }) => ({ ...counted, text: renderValue(control, value) })),
    others: isSingle ? tally.withheld + total(given.slice(most).map(({ count }) => count)) : 0,
  };
}

function ownModel(
  part: RuledPart,
  control: Control,
  response: Response | null,
  right: Response,
): Pick<RevealedPart, 'given' | 'right'> {
  const rightValue = part.valueIn(right);
  if (response === null) return { given: null, right: renderValue(control, rightValue) };
  const value = part.valueIn(response);
  const isRight = countsAsRight(part.standingOf(value));
  const isSame = isRight && (!part.isTyped || part.comparable(value) === part.comparable(rightValue));
  return {
    given: { text: value === '' ? null : renderValue(control, value), isRight },
    right: isSame ? null : renderValue(control, rightValue),
  };
}

/** The right answer part by part, beside what the viewer gave and what the class did. */
export function fieldsRevealing(form: Fields, model: Revealing<unknown>): Renderable {
  const { parts, right, response, classAnswers, language, look } = model;
  const isSingle = form.fields.length === 1;
  const rows = form.fields.map(({ label, control }, index) => {
    const part = itemAt(parts, index);
    const tally = classAnswers?.count ? classAnswers.parts[index] : undefined;
    return {
      place: control.type === 'list' && control.isOfPlaces ? Number(part.valueIn(right)) : index,
      label: isSingle ? null : renderInline(label),
      ...ownModel(part, control, response, right),
      tally: tally && classAnswers ? tallyModel(tally, classAnswers.count, control, isSingle) : null,
    };
  });
  const body = views.template('revealed', { language, parts: rows.sort((one, other) => one.place - other.place) });
  return framed({ look, layout: isSingle ? 'single' : 'list', rows: rows.length }, body);
}
