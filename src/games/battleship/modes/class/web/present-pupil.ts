import type { Language } from '../../../../../lib/i18n/language.js';
import { inWords, isFilledIn, optionsOf, rightInWords, showQuestion } from '../../../../../quiz/answering.js';
import { plainText } from '../../../../../quiz/content/plain-text.js';
import { spokenText } from '../../../../../quiz/content/spoken.js';
import { hasBlocks, renderContent, renderInline } from '../../../../../quiz/content/views.js';
import { formHoldsText, renderAnswering, renderRevealing } from '../../../../../quiz/kinds/views.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Screen } from '../../../../../web/render/screen.js';
import { isTurnOf } from '../../../rules/duel/moves.js';
import { otherSide, type Pair } from '../../../rules/sides.js';
import { type Addresses, addressesOf } from '../../../web/addresses.js';
import { presentDuel } from '../../../web/present-duel.js';
import { announceStatus, statusOf } from '../../../web/present-status.js';
import type { DuelStatus, ShotReport } from '../../../web/views.js';
import { nameOf } from '../rules/contender.js';
import { messages } from '../rules/messages.js';
import type { PupilView } from '../rules/view-pupil.js';
import { LOOK } from './look.js';
import { views } from './views.js';

/** Beyond this many characters a card is set in smaller type. */
const WORDY = 260;

function headlineOf({ duel, side, quiz }: PupilView, names: Pair<string>, language: Language): Partial<DuelStatus> {
  const t = messages.in(language);
  const { ending } = duel;
  const name = names[otherSide(side)];
  if (quiz?.step === 'correcting' || quiz?.step === 'owing') return { headline: t(quiz.step, { name }), tone: 'wait' };
  if (quiz && isTurnOf(duel, side)) return { headline: t(quiz.step), tone: 'go' };
  if (quiz) return { headline: t(quiz.step === 'asking' ? 'askingAhead' : 'loaded', { name }), tone: 'wait' };
  if (ending?.cause !== 'stopped') return {};
  if (ending.winner === null) return { headline: t('stoppedDrawn') };
  return { headline: ending.winner === side ? t('stoppedWon') : t('stoppedLost', { name: names[ending.winner] }) };
}

/** The duel's status, in which a turn lost to a wrong answer replaces that side's last shot. */
function classStatus(view: PupilView, names: Pair<string>, language: Language): DuelStatus {
  const { duel, side, contenders } = view;
  const t = messages.in(language);
  const status = statusOf(duel, names, language);
  const reports = [duel.turn, otherSide(duel.turn)].flatMap((by): ShotReport[] =>
    contenders[by].hasPassed
      ? [{ by, result: 'water', text: by === side ? t('youPassed') : t('theyPassed', { name: names[by] }) }]
      : status.reports.filter((report) => report.by === by),
  );
  return { ...status, reports, ...headlineOf(view, names, language) };
}

/** The question or its correction, and what a screen reader is told of it. */
function cardOf(
  { quiz, language }: PupilView,
  { pathTo }: Addresses,
  reader: Language,
): { panel: Renderable; spoken: string } | null {
  if (quiz?.step !== 'asking' && quiz?.step !== 'correcting') return null;
  if (quiz.step === 'asking') {
    const { shown } = quiz;
    const { text, picture } = shown;
    const options = optionsOf(shown);
    const panel = views.template('question', {
      action: pathTo('/answer'),
      language,
      text: renderContent(text),
      hasBlocks: hasBlocks(text),
      picture,
      number: quiz.number,
      answers: renderAnswering({ shown, language, look: LOOK, canAnswer: true, serial: quiz.number }),
      isInForm: formHoldsText(shown, true),
      isWordy:
        picture !== null ||
        hasBlocks(text) ||
        options.length > 4 ||
        [text, ...options].map(plainText).join('').length > WORDY,
    });
    return { panel, spoken: spokenText(text, reader) };
  }
  const { question, response } = quiz.solution;
  const { text, explanation } = question;
  const chosen = response === null ? '' : inWords(showQuestion(question), response).content;
  const right = rightInWords(question).content;
  const isWordy = [text, chosen, right, explanation ?? ''].map(plainText).join('').length > WORDY;
  const panel = views.template('correction', {
    action: pathTo('/continue'),
    language,
    text: renderInline(text),
    parts: isFilledIn(showQuestion(question)) ? renderRevealing({ ...quiz.solution, language, look: LOOK }) : null,
    chosen: renderContent(chosen),
    right: renderContent(right),
    explanation: explanation ? renderContent(explanation) : null,
    isWordy,
  });
  return { panel, spoken: messages.in(reader)('announceAnswer', { answer: spokenText(right, reader) }) };
}

export function pupilScreen(
  path: string,
  view: PupilView,
  visit: Visit,
): Pick<Screen, 'stage' | 'announcement' | 'live' | 'path' | 'hasNewPath'> {
  const { language, form } = visit;
  const { duel, side, contenders, bot, record, isOver } = view;
  const at = addressesOf(path, duel.space, visit);
  if (contenders[side].isBot && !duel.ending) {
    return { stage: views.template('away', { action: at.pathTo('/return') }), announcement: messages.say('away') };
  }
  const names: Pair<string> = [nameOf(contenders[0], bot, language), nameOf(contenders[1], bot, language)];
  const status = classStatus(view, names, language);
  const card = cardOf(view, at, language);
  const aside = views.template('record', {
    record,
    isOver,
    newRival: view.mayHaveNewRival ? at.pathTo('/new-rival') : null,
  });
  const screen = presentDuel(duel, { ...at, language, form, names, status, aside, panel: card?.panel });
  return {
    ...screen,
    path: at.pathTo(),
    hasNewPath: at.hasTurned,
    announcement: card
      ? announceStatus({ ...status, headline: `${status.headline}. ${card.spoken}` })
      : screen.announcement,
  };
}
