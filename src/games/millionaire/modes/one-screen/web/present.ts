import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import { formatEuros } from '../../../../../lib/i18n/format.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { isFilledIn } from '../../../../../quiz/answering.js';
import type { ShowLook, ShowMatch } from '../../../../../school/rooms/one-screen/present.js';
import {
  announceQuestion,
  deskOf,
  headlineOf,
  soundOfVerdict,
} from '../../../../../school/rooms/one-screen/present-question.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Screen, ScreenBody } from '../../../../../web/render/screen.js';
import { soundNamed } from '../../../../../web/render/sounds.js';
import type { QuestionView } from '../../../rules/asking.js';
import { spokenHints } from '../../../web/present-news.js';
import {
  hintsModel,
  isCrowded,
  ladderModel,
  lifelinesModel,
  optionsModel,
  questionModel,
  solutionModel,
} from '../../../web/present-pieces.js';
import { views as gameViews, section } from '../../../web/views.js';
import { teamQuiz, type View } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { views } from './views.js';

function spotlightOf({ view: { game, teams, step } }: ShowMatch<View>, asked: QuestionView): Renderable {
  const { question, prize, language } = game;
  const { phase, solution } = question;
  if (phase !== 'open') {
    return views.template('verdict', {
      step,
      headline: headlineOf(question, teams),
      prize: phase === 'won' ? prize : null,
      solution: solution && gameViews.template('solution', solutionModel(solution, language)),
    });
  }
  const hints = hintsModel(asked);
  if (hints) return gameViews.template('hints', hints);
  return gameViews.template('prize', { number: step, prize, category: asked.shown.category, language });
}

function soundOf({ view: { game, step } }: ShowMatch<View>, hasHints: boolean): Screen['sound'] {
  const { phase, wasPassed } = game.question;
  if (phase === 'open') return hasHints && !wasPassed ? soundNamed('lifeline', String(step)) : undefined;
  return soundOfVerdict(game.question, step);
}

function present(match: ShowMatch<View>, reader: Language): ScreenBody {
  const { path, view } = match;
  const { step, teams } = view;
  const { question, number, count, hints, lifelines, language, rung, rungs } = view.game;
  const { shown, solution, removed, wasPassed } = question;
  const asked: QuestionView = { number, shown, hints, lifelines, solution };
  const canAnswer = question.phase === 'open';
  const response = isFilledIn(shown) ? question.response : null;
  const play = gameViews.template('play', {
    heading: { name: headlineOf({ ...question, phase: 'open' }, teams).in(reader), number, rungs: count },
    lifelines:
      wasPassed || !view.game.hasLifelines
        ? null
        : { ...lifelinesModel(asked, `${path}/lifeline`), number: step, isOpen: canAnswer },
    walkPath: null,
    spotlight: spotlightOf(match, asked),
    question: { ...questionModel(asked, language, canAnswer), isOpen: canAnswer },
    options: optionsModel({ ...asked, hints: { ...hints, removed } }, language, {
      action: `${path}/answer`,
      number: step,
      canAnswer,
      response,
      classAnswers: null,
    }),
    stakes: null,
  });
  const desk = deskOf(match, question, messages.say(number === count ? 'toEnd' : 'next'));
  const ladder = ladderModel(rungs, rung).map((each) => ({ ...each, isSafe: false }));
  const floor = views.template('floor', { play, desk });
  const hinted = canAnswer && !wasPassed ? spokenHints(asked, reader).join(' ') : '';
  const announcement: Phrase = hinted ? { key: 'news', in: () => hinted } : announceQuestion(question, teams);
  return {
    stage: gameViews.template('studio', { floor, ladder, isCrowded: isCrowded(asked) }),
    announcement,
    sound: soundOf(match, hinted !== ''),
  };
}

export const look: ShowLook<View> = {
  section: { ...section, style: 'games/millionaire/modes/one-screen/mode' },
  rules: teamQuiz,
  present,
  presentEnd({ view: { game, teams } }, reader, finale): ScreenBody {
    const remark = teams === 1 ? messages.say('outOf', { most: formatEuros(game.most, reader) }) : undefined;
    return finale(remark);
  },
};
