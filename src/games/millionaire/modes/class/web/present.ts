import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { renderLiveReview } from '../../../../../quiz/review/views.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { MatchView } from '../../../../../web/matches/match-view.js';
import type { Screen, ScreenBody } from '../../../../../web/render/screen.js';
import { soundNamed } from '../../../../../web/render/sounds.js';
import { isCrowded } from '../../../web/present-pieces.js';
import { section } from '../../../web/views.js';
import { messages } from '../rules/messages.js';
import type { Asking, View } from '../rules/view.js';
import { presentEnding } from './present-ending.js';
import { presentPlay, verdictOf } from './present-play.js';
import { announceRound, floorOf, withRoster } from './present-round.js';
import { sideOf, spokenStakes } from './present-stakes.js';
import { views } from './views.js';

function notesOf({ question, isOpen, response, turnout }: Asking): Phrase[] {
  if (question.solution) return [];
  if (response !== null) return [messages.say('waitForReveal')];
  if (!isOpen) return [messages.say('timeUp')];
  return turnout && turnout.expected > 0 && turnout.answered === turnout.expected ? [messages.say('allIn')] : [];
}

function asking({ path, now, paused }: MatchView<View>, view: Asking, reader: Language): ScreenBody {
  const { question, count, clock, own, turnout } = view;
  const { number, solution } = question;
  const notes = notesOf(view);
  const floor = floorOf(presentPlay(view, path), {
    clock: clock && !paused ? { leftMs: Math.max(0, clock.dueAt - now), totalMs: clock.totalMs } : null,
    notes,
    marks: own?.marks ?? [],
    reveal: own || solution ? null : { action: `${path}/reveal`, number },
  });
  const side = sideOf(view, reader);
  const studio = side
    ? views.template('with-side', { floor, isCrowded: isCrowded(question), side, isRevealed: solution !== null })
    : views.template('no-ladder', { floor, isCrowded: isCrowded(question) });
  return {
    stage: withRoster(
      studio,
      { turnout: solution ? null : turnout, review: renderLiveReview(view.review, path) },
      now,
      reader,
    ),
    announcement: announceRound(
      question,
      { number, rungs: count },
      solution ? [verdictOf(view, solution).headline, ...spokenStakes(view.stakes, reader)] : notes,
    ),
    sound: solution && !own ? soundNamed('applause', String(number)) : undefined,
  };
}

export function present(match: MatchView<View>, { language }: Visit): Screen {
  const { view } = match;
  const body = view.step === 'over' ? presentEnding(view, language) : asking(match, view, language);
  return { title: section.title, section, styles: ['games/millionaire/modes/class/mode'], ...body };
}
