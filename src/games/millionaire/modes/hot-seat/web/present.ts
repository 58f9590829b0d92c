import { formatEuros } from '../../../../../lib/i18n/format.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { leadersOf } from '../../../../../school/rooms/leaders.js';
import { podiumOf } from '../../../../../school/rooms/standings.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { MatchView } from '../../../../../web/matches/match-view.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Screen, ScreenBody } from '../../../../../web/render/screen.js';
import { soundNamed } from '../../../../../web/render/sounds.js';
import type { Modal } from '../../../../../web/render/views.js';
import { confirmWalk } from '../../../web/present.js';
import { section } from '../../../web/views.js';
import { messages as classMessages } from '../../class/rules/messages.js';
import { views as classViews } from '../../class/web/views.js';
import { messages, sayWithPrize } from '../rules/messages.js';
import type { Interval, View } from '../rules/view.js';
import { presentClimb } from './present-climb.js';
import { views } from './views.js';

/** Most of the class never sits in the seat, so their votes have a ranking too. */
function winnersPodium({ winners, rights }: Interval, reader: Language): Renderable {
  const leaders = rights && leadersOf(messages.say('leaders'), rights);
  const podium = podiumOf(
    winners.map(({ prize, ...pupil }) => ({ ...pupil, points: prize, score: formatEuros(prize, reader) })),
  );
  return views.template('winners', { podium, leaders });
}

function calling(view: Interval, path: string, reader: Language): ScreenBody {
  const t = messages.in(reader);
  const { candidates, serial } = view;
  const named = (candidates ?? [])
    .toSorted((one, other) => one.name.localeCompare(other.name, reader))
    .map(({ personId, name, hasSat }) => ({ value: personId, label: hasSat ? t('hasSat', { name }) : name }));
  const line = view.own?.asked ? classMessages.say('youGot', view.own) : null;
  const options = [{ value: '', label: t('atRandom') }, ...named];
  const form = candidates && { path, number: serial, options, canFinish: serial > 0 };
  return {
    stage: views.template('calling', { podium: winnersPodium(view, reader), form, line }),
    announcement: messages.say('whoSits'),
  };
}

function over(view: Interval, reader: Language): ScreenBody {
  const { own, winners } = view;
  const total = winners.reduce((sum, { prize }) => sum + prize, 0);
  const line = own
    ? classMessages.say('youGot', own)
    : sayWithPrize(total, (prize) => messages.say('totalWon', { prize }));
  return {
    stage: classViews.template('podium', { podium: winnersPodium(view, reader), line, marks: [] }),
    announcement: line,
    sound: own ? undefined : soundNamed('win', 'end'),
  };
}

function bodyOf(match: MatchView<View>, reader: Language): ScreenBody {
  const { view, path } = match;
  if (view.step === 'climbing') return presentClimb(match, view, reader);
  return view.step === 'over' ? over(view, reader) : calling(view, path, reader);
}

export function present(match: MatchView<View>, { language }: Visit): Screen {
  return { title: section.title, section, styles: ['games/millionaire/modes/class/mode'], ...bodyOf(match, language) };
}

export function walkModal({ view, path }: MatchView<View>): Modal | null {
  if (view.step !== 'climbing' || view.part === 'audience') return null;
  return view.question.solution || view.response !== null ? null : confirmWalk(path, view.serial, view.rungsWon);
}
