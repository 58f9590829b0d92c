import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { formatEuros, formatList, formatPercent } from '../../../lib/i18n/format.js';
import type { Language } from '../../../lib/i18n/language.js';
import { memoisedLast } from '../../../lib/memoised.js';
import { isRight, rightInWords, type Solution } from '../../../quiz/answering.js';
import { spokenText } from '../../../quiz/content/spoken.js';
import { asLabel } from '../../../web/render/messages.js';
import type { Screen } from '../../../web/render/screen.js';
import { type SoundName, soundNamed } from '../../../web/render/sounds.js';
import type { QuestionView } from '../rules/asking.js';
import type { ClimbView, Verdict } from '../rules/climb.js';
import { prizeAt } from '../rules/ladder.js';
import { messages } from '../rules/messages.js';
import { hintsModel } from './present-pieces.js';

const ENDING_SOUNDS: Record<Verdict, SoundName> = { won: 'win', walked: 'applause', failed: 'wrong' };

export function spokenHints(question: QuestionView, reader: Language): string[] {
  const t = messages.in(reader);
  const { fifty, audience, phone } = hintsModel(question) ?? {};
  const left = fifty?.filter(({ isRemoved }) => !isRemoved).map(({ letter }) => letter);
  const votes = audience?.map(({ letter, percent }) => `${letter} ${formatPercent(percent / 100, reader)}`);
  return [
    left ? t('fiftyLeaves', { letters: formatList(left, reader) }) : [],
    votes ? `${asLabel(t('audience'), reader)} ${votes.join(', ')}.` : [],
    phone ? t(phone.reply, { letter: phone.letter }) : [],
  ].flat();
}

export const spokenSolution: (solution: Solution, reader: Language) => string = memoisedLast(({ question }, reader) => {
  const t = messages.in(reader);
  const { letter, content } = rightInWords(question);
  const text = spokenText(content, reader);
  return letter ? `${t('theAnswerWas')} ${asLabel(letter, reader)} ${text}.` : `${t('itWas')} ${text}.`;
});

function spoken({ question, ending, rungs }: ClimbView, reader: Language): string[] {
  if (!question) return [];
  const t = messages.in(reader);
  const { number, solution } = question;
  if (!solution) {
    const hints = spokenHints(question, reader);
    return hints.length > 0 ? hints : [t('questionOf', { number, rungs })];
  }
  const prize = formatEuros(ending?.prize ?? prizeAt(number), reader);
  const outcome = ending ? `${t('youTakeHome')} ${prize}.` : `${t('rightAnswer')} ${t('youHave', { prize })}`;
  return [isRight(solution) ? outcome : `${spokenSolution(solution, reader)} ${outcome}`];
}

/** What has just happened, for screen readers. */
export function announce(view: ClimbView): Phrase {
  return { key: 'news', in: (reader: Language): string => spoken(view, reader).join(' ') };
}

export function soundOf({ question, ending }: ClimbView): Screen['sound'] {
  if (!question) return undefined;
  const sound = (name: SoundName, step: string | number): Screen['sound'] =>
    soundNamed(name, `${question.number}-${step}`);
  if (ending) return sound(ENDING_SOUNDS[ending.verdict], 'end');
  if (question.solution) return sound('applause', 'right');
  const hints = Object.values(hintsModel(question) ?? {}).filter(Boolean).length;
  return hints > 0 ? sound('lifeline', hints) : undefined;
}
