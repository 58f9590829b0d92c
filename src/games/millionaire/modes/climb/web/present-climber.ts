import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { isRight, type Solution } from '../../../../../quiz/answering.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { ScreenBody } from '../../../../../web/render/screen.js';
import { soundNamed } from '../../../../../web/render/sounds.js';
import { prizeAt } from '../../../rules/ladder.js';
import { messages as gameMessages } from '../../../rules/messages.js';
import { spokenHints, spokenSolution } from '../../../web/present-news.js';
import {
  hintsModel,
  isCrowded,
  ladderModel,
  lifelinesModel,
  optionsModel,
  questionModel,
} from '../../../web/present-pieces.js';
import { views as gameViews } from '../../../web/views.js';
import { revealedPanel } from '../../class/web/present-round.js';
import type { Verdict } from '../../class/web/views.js';
import type { ClimberView, Turn } from '../rules/climber-view.js';
import { messages } from '../rules/messages.js';
import { views } from './views.js';

export const CLIMBER_STYLES: string[] = ['games/millionaire/modes/climb/pupil'];

/** One pupil's climb, on the page at `path`. */
export interface ClimberPage {
  own: ClimberView;
  title: Phrase;
  path: string;
  /** Said of a right answer, in place of the rungs that it won. */
  praise?: Phrase;
}

function verdictOf({ moved, isRepeat, comesBack }: Turn, solution: Solution, praise: Phrase | undefined): Verdict {
  if (isRight(solution)) {
    const headline = messages.say(isRepeat ? 'gotItNow' : 'gotIt');
    return { tone: 'good', headline, detail: praise ?? (moved > 0 ? messages.say('up', { rungs: moved }) : null) };
  }
  const headline = messages.say(solution.credit > 0 ? 'partly' : 'notYet');
  return { tone: 'bad', headline, detail: comesBack ? messages.say(moved < 0 ? 'slipped' : 'comesBack') : null };
}

function spotlightOf({ own, path, praise }: ClimberPage, turn: Turn): Renderable {
  const { language } = own;
  const { number, solution, shown } = turn.question;
  if (solution) {
    const label = own.solved === own.count ? messages.say('toTheTop') : gameMessages.say('nextQuestion');
    const next = { target: { action: `${path}/next`, number }, label };
    return revealedPanel({ language, poll: null }, solution, verdictOf(turn, solution, praise), next);
  }
  const hints = hintsModel(turn.question);
  if (hints) return gameViews.template('hints', hints);
  const prize = prizeAt(Math.max(1, turn.rungIfRight));
  return gameViews.template('prize', { number, prize, category: shown.category, language });
}

function announce({ own: { count }, praise }: ClimberPage, turn: Turn): Phrase {
  const { question, place } = turn;
  const say = (reader: Language): string => {
    const { solution } = question;
    if (!solution)
      return (
        spokenHints(question, reader).join(' ') ||
        gameMessages.in(reader)('questionOf', { number: place, rungs: count })
      );
    const { headline, detail } = verdictOf(turn, solution, praise);
    const answer = isRight(solution) ? '' : spokenSolution(solution, reader);
    return [headline.in(reader), answer, detail?.in(reader)].filter(Boolean).join(' ');
  };
  return { key: 'news', in: say };
}

export function presentTurn(page: ClimberPage, turn: Turn, reader: Language): ScreenBody {
  const { own, title, path } = page;
  const { language, hasLifelines, count, solved, streak, rungs, rung } = own;
  const { question } = turn;
  const { number, solution } = question;
  const name = (turn.isRepeat ? messages.say('secondChance') : title).in(reader);
  const play = gameViews.template('play', {
    heading: { name, number: turn.place, rungs: count },
    lifelines: hasLifelines ? lifelinesModel(question, `${path}/lifeline`) : null,
    walkPath: null,
    spotlight: spotlightOf(page, turn),
    question: questionModel(question, language, true),
    options: optionsModel(question, language, {
      action: `${path}/answer`,
      number,
      canAnswer: true,
      response: null,
      classAnswers: null,
    }),
    stakes: null,
  });
  const studio = gameViews.template('studio', {
    floor: views.template('floor', { play, purse: { prize: prizeAt(rung), solved, count, streak } }),
    // The light is on the rung that they stand on, so that it is seen to rise and to slip.
    ladder: ladderModel(rungs, rung).map((step) => ({ ...step, isSafe: false })),
    isCrowded: isCrowded(question),
  });
  return {
    stage: studio,
    announcement: announce(page, turn),
    sound: solution ? soundNamed(isRight(solution) ? 'applause' : 'wrong', String(number)) : undefined,
  };
}

/** At the top, or wherever the end of the game found them. */
export function presentEnding({ rung, rungs, score }: ClimberView, below: Renderable | null): ScreenBody {
  const isAtTop = rung === rungs;
  const line = messages.say('firstTime', score);
  return {
    stage: views.template('ending', { isAtTop, prize: prizeAt(rung), line, below }),
    announcement: line,
    sound: isAtTop ? soundNamed('win', 'top') : undefined,
  };
}
