import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { optionsOf } from '../../../../../quiz/answering.js';
import { plainText } from '../../../../../quiz/content/plain-text.js';
import { hasBlocks, renderContent } from '../../../../../quiz/content/views.js';
import { formHoldsText } from '../../../../../quiz/kinds/views.js';
import type { TeamQuestionView } from '../../../../../quiz/team-question.js';
import { mention } from '../../../../../school/rooms/one-screen/outcome.js';
import type { ShowLook, ShowMatch } from '../../../../../school/rooms/one-screen/present.js';
import {
  announceQuestion,
  answersOf,
  deskOf,
  headlineOf,
  soundOfVerdict,
} from '../../../../../school/rooms/one-screen/present-question.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { ScreenBody } from '../../../../../web/render/screen.js';
import { soundNamed } from '../../../../../web/render/sounds.js';
import type { ShotView } from '../../../rules/duel/view.js';
import { messages as gameMessages } from '../../../rules/messages.js';
import { squareName } from '../../../rules/square-names.js';
import { chartOf } from '../../../web/present-chart.js';
import { SHOT_SOUNDS } from '../../../web/sound.js';
import { views as gameViews, section } from '../../../web/views.js';
import { LOOK } from '../../class/web/look.js';
import { fleetHunt, POINTS, type View } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { views } from './views.js';

/** Beyond this many characters a question is set in smaller type. */
const WORDY = 220;

function asking(match: ShowMatch<View>, question: TeamQuestionView): ScreenBody {
  const { step, teams, game } = match.view;
  const { shown, phase, solution } = question;
  const { text, picture } = shown;
  const explanation = solution?.question.explanation ?? '';
  const options = optionsOf(shown);
  const length = [text, ...options, explanation].map(plainText).join('').length;
  const stage = views.template('question', {
    path: match.path,
    step,
    round: game.round,
    title: headlineOf(question, teams),
    phase,
    language: game.language,
    text: renderContent(text),
    picture,
    isInForm: formHoldsText(shown, phase === 'open'),
    isWordy: length > WORDY || options.length > 4 || hasBlocks(text) || picture !== null,
    answers: answersOf(question, { language: game.language, look: LOOK, serial: step }),
    explanation: explanation ? renderContent(explanation) : null,
    desk: deskOf(match, question, phase === 'won' ? messages.say('toGuns') : undefined),
  });
  return { stage, announcement: announceQuestion(question, teams), sound: soundOfVerdict(question, step) };
}

function reportOf({ result, wreck }: ShotView, square: string, language: Language): Phrase {
  if (wreck) return messages.say('sunk', { square, craft: gameMessages.in(language)(wreck) });
  return messages.say(result === 'hit' ? 'hit' : 'water', { square });
}

function firing({ path, view: { game, step, teams } }: ShowMatch<View>, language: Language): ScreenBody {
  const { board, space, shots, gunner, isSunk } = game;
  const isAiming = game.phase === 'aiming';
  const last = board.lastShot;
  const report = last && {
    result: last.result,
    points: POINTS[last.result],
    text: reportOf(last, squareName(space, last.square), language),
  };
  const order = isAiming ? messages.say('fire', mention(gunner, teams)) : messages.say(isSunk ? 'fleetSunk' : 'goOver');
  const say = (reader: Language): string => [report?.text, order].map((part) => part?.in(reader) ?? '').join(' ');
  const announcement: Phrase = { key: 'news', in: say };
  // After a question, the last shot is old news.
  const heard = isAiming && game.hasQuestions ? null : last;
  const stage = views.template('guns', { path, step, shots, report, order, isAiming, worth: POINTS });
  return {
    stage,
    announcement,
    sound: heard ? soundNamed(SHOT_SOUNDS[heard.result], squareName(space, heard.square)) : undefined,
  };
}

function present(match: ShowMatch<View>, language: Language): ScreenBody {
  const { path, view } = match;
  const { question, space, board, phase } = view.game;
  const title = messages.in(language)('hiddenFleet');
  const viewpoint = { language, layer: 0, layerPath: (): string => path };
  const chart = chartOf({ id: 'enemy', title, isClickable: phase === 'aiming' }, space, board, viewpoint);
  const { stage: panel, announcement, sound } = question ? asking(match, question) : firing(match, language);
  const fleet: Renderable = gameViews.template('fleet', chart);
  return {
    stage: views.template('hunt', { path, step: view.step, chart: gameViews.template('chart', chart), fleet, panel }),
    announcement,
    sound,
  };
}

export const look: ShowLook<View> = {
  section: { ...section, style: 'games/battleship/modes/one-screen/mode' },
  rules: fleetHunt,
  present,
  presentEnd: ({ view: { game } }, _language, finale) =>
    finale(game.isSunk ? messages.say('sunkIn', { shots: game.shots }) : undefined),
};
