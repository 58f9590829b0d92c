import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Language } from '../../../lib/i18n/language.js';
import { isFilledIn, rightInWords } from '../../../quiz/answering.js';
import { spokenText } from '../../../quiz/content/spoken.js';
import type { BankLanguage } from '../../../quiz/details.js';
import type { Look } from '../../../quiz/kinds/kind-views.js';
import { renderAnswering, renderRevealing } from '../../../quiz/kinds/views.js';
import type { TeamQuestionView } from '../../../quiz/team-question.js';
import type { Renderable } from '../../../web/render/context.js';
import { asLabel } from '../../../web/render/messages.js';
import { type Sound, soundNamed } from '../../../web/render/sounds.js';
import { messages } from './messages.js';
import { mention } from './outcome.js';
import type { ShowMatch } from './present.js';
import { type DeskButton, views } from './views.js';

/** A question's controls, or what stands in their place once the team has answered. */
export function answersOf(
  { shown, phase, removed, response, solution }: TeamQuestionView,
  model: { language: BankLanguage; look: Look; serial: number },
): Renderable {
  if (solution) return renderRevealing({ ...solution, ...model, removed });
  const given = isFilledIn(shown) ? response : null;
  return renderAnswering({ ...model, shown, removed, response: given, canAnswer: phase === 'open' });
}

export function headlineOf({ team, phase, response, wasPassed }: TeamQuestionView, teams: number): Phrase {
  if (phase === 'open') return messages.say(wasPassed ? 'passedTo' : 'questionFor', mention(team, teams));
  if (phase === 'won') return messages.say('right', mention(team, teams));
  if (response !== null) return messages.say('wrong', mention(team, teams));
  return messages.say(phase === 'missed' ? 'timeUp' : 'nobodyKnew');
}

export function announceQuestion(question: TeamQuestionView, teams: number): Phrase {
  const { phase, shown, solution } = question;
  const say = (language: Language): string => {
    const t = messages.in(language);
    const headline = headlineOf(question, teams).in(language);
    if (!solution)
      return phase === 'open' ? `${asLabel(headline, language)} ${spokenText(shown.text, language)}` : headline;
    const answer = spokenText(rightInWords(solution.question).content, language);
    return `${headline} ${t('answerIs', { answer })}`;
  };
  return { key: 'news', in: say };
}

function buttonsOf({ phase, next, solution, canAccept }: TeamQuestionView, teams: number, goOn: Phrase): DeskButton[] {
  const accept = canAccept ? [{ id: 'accept', action: 'accept', label: messages.say('accept') }] : [];
  if (solution) return [{ id: 'continue', action: 'continue', label: goOn }, ...accept];
  const id = phase === 'missed' ? 'continue' : 'pass';
  const pass = next === null ? [] : [{ id, action: 'pass', label: messages.say('pass', mention(next, teams)) }];
  return [...pass, { id: 'reveal', action: 'reveal', label: messages.say('reveal') }, ...accept];
}

/** The clock and the teacher's buttons under a question. `goOn` labels the one that leaves it once it is closed. */
export function deskOf(
  { path, view, now, paused }: ShowMatch<unknown>,
  question: TeamQuestionView,
  goOn: Phrase = messages.say('continue'),
): Renderable {
  const { clock, step, teams } = view;
  return views.template('desk', {
    path,
    step,
    clock: clock && !paused ? { leftMs: Math.max(0, clock.dueAt - now), totalMs: clock.totalMs } : null,
    buttons: buttonsOf(question, teams, goOn),
  });
}

export function soundOfVerdict({ phase }: TeamQuestionView, step: number): Sound | undefined {
  return phase === 'open' ? undefined : soundNamed(phase === 'won' ? 'applause' : 'wrong', step);
}
