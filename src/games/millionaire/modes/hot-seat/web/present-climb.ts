import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import { formatEuros } from '../../../../../lib/i18n/format.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { inBrief, isFilledIn, type Solution } from '../../../../../quiz/answering.js';
import { renderLiveReview } from '../../../../../quiz/review/views.js';
import type { MatchView } from '../../../../../web/matches/match-view.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { ScreenBody } from '../../../../../web/render/screen.js';
import { prizeAt, stakesAfter } from '../../../rules/ladder.js';
import { messages as gameMessages } from '../../../rules/messages.js';
import { soundOf } from '../../../web/present-news.js';
import { hintsModel, isCrowded, ladderModel } from '../../../web/present-pieces.js';
import { views as gameViews } from '../../../web/views.js';
import { messages as classMessages } from '../../class/rules/messages.js';
import {
  announceRound,
  floorOf,
  ownAnswerPanel,
  ownVerdict,
  playOf,
  type Round,
  revealedPanel,
  withRoster,
} from '../../class/web/present-round.js';
import type { Verdict } from '../../class/web/views.js';
import { messages, sayWithPrize } from '../rules/messages.js';
import type { Climbing, View } from '../rules/view.js';

const TONES = { won: 'good', walked: 'plain', failed: 'bad' } as const;

function verdictOf(
  { part, name, ending, rungsWon, wasAsked }: Climbing,
  solution: Solution,
): Verdict & { detail: Phrase } {
  const detail = sayWithPrize(ending?.prize ?? prizeAt(rungsWon), (prize) =>
    messages.say(ending ? 'takesHome' : 'has', { name, prize }),
  );
  if (part === 'audience') return { ...ownVerdict(solution, wasAsked), detail };
  if (!ending) return { tone: 'good', headline: gameMessages.say('rightAnswer'), detail };
  return { tone: TONES[ending.verdict], headline: messages.say(ending.verdict), detail };
}

function spotlightOf(view: Climbing, path: string): Renderable {
  const { part, question, language, serial, response, ending } = view;
  const { number, shown, solution } = question;
  if (solution) {
    const label = ending ? messages.say('nextContestant') : classMessages.say('nextQuestion');
    const next = part === 'stage' ? { target: { action: `${path}/next`, number: serial }, label } : null;
    return revealedPanel(view, solution, verdictOf(view, solution), next);
  }
  if (part !== 'stage' && response !== null) return ownAnswerPanel(question, response);
  const hints = hintsModel(question);
  if (hints) return gameViews.template('hints', hints);
  return gameViews.template('prize', { number, prize: prizeAt(number), category: shown.category, language });
}

/** What the viewer should know or do now, if it is news. */
function promptOf({ part, name, question, response, isAudienceAsked }: Climbing): Phrase | null {
  if (response === null) return part === 'audience' && isAudienceAsked ? messages.say('needsYou', { name }) : null;
  if (part !== 'stage') return classMessages.say('waitForReveal');
  if (isFilledIn(question.shown)) return messages.say('hasAnswered', { name });
  return messages.say('finalAnswer', { letter: inBrief(question.shown, response) });
}

function notesOf(view: Climbing, reader: Language): Phrase[] {
  const { part, question, rungsWon, turnout } = view;
  if (question.solution) return [];
  const { walkingKeeps, missLeaves } = stakesAfter(rungsWon);
  const stakes = { keeps: formatEuros(walkingKeeps, reader), leaves: formatEuros(missLeaves, reader) };
  const standing = {
    audience: [messages.say('youVote')],
    contestant: [messages.say('youSit'), messages.say('yourStake', stakes)],
    stage: [messages.say('atStake', stakes)],
  };
  const prompt = promptOf(view);
  const votes = turnout ? [messages.say('voted', { answered: turnout.answered, expected: turnout.expected })] : [];
  return [...(prompt ? [prompt] : standing[part]), ...votes];
}

export function presentClimb({ path, now, viewer }: MatchView<View>, view: Climbing, reader: Language): ScreenBody {
  const { part, name, question, language, serial, response, rungs, rungsWon, ending } = view;
  const { number, solution } = question;
  const isOpen = !solution && response === null;
  const canDecide = isOpen && part !== 'audience';
  // The wall shows what there is to choose from, which a form's lists would hide.
  const canAnswer = isOpen && !(viewer.role === 'spectator' && isFilledIn(question.shown));
  const canReveal = part === 'stage' && !solution && response !== null;
  const round: Round = {
    heading: { name, number, rungs },
    question,
    language,
    path,
    serial,
    response: part === 'stage' && isFilledIn(question.shown) ? null : response,
    classAnswers: view.classAnswers,
    canAnswer,
    lifelines: part === 'audience' || !view.hasLifelines ? 'hidden' : canDecide ? 'usable' : 'shown',
    canWalk: canDecide,
    spotlight: spotlightOf(view, path),
  };
  const floor = floorOf(playOf(round), {
    clock: null,
    notes: notesOf(view, reader),
    marks: [],
    reveal: canReveal ? { action: `${path}/reveal`, number: serial } : null,
  });
  const ladder = ladderModel(rungs, ending?.rung ?? rungsWon + 1);
  const studio = gameViews.template('studio', { floor, ladder, isCrowded: isCrowded(question) });
  const verdict = solution && verdictOf(view, solution);
  return {
    stage: withRoster(studio, { turnout: view.turnout, review: renderLiveReview(view.review, path) }, now, reader),
    announcement: announceRound(
      question,
      round.heading,
      verdict ? [verdict.headline, verdict.detail] : [promptOf(view) ?? []].flat(),
    ),
    sound: part === 'stage' ? soundOf(view) : undefined,
  };
}
