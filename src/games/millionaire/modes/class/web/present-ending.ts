import { formatEuros } from '../../../../../lib/i18n/format.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { total } from '../../../../../lib/lists.js';
import { podiumOf } from '../../../../../school/rooms/standings.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { ScreenBody } from '../../../../../web/render/screen.js';
import { soundNamed } from '../../../../../web/render/sounds.js';
import { messages } from '../rules/messages.js';
import type { Over } from '../rules/view.js';
import { views } from './views.js';

/** The podium, or without a ranking the money of the whole class, and a pupil's own. */
function prizesOf({ stakes: { purse, standing, target }, standings, isRanked }: Over, reader: Language): Renderable {
  if (target) {
    const label = messages.say(target.next ? 'classTakesHome' : 'targetReached');
    return views.template('prizes', { podium: null, takings: { label, money: target.money }, standing: null });
  }
  const podium = podiumOf(
    standings.map(({ money, right: _right, asked: _asked, ...pupil }) => ({
      ...pupil,
      points: money,
      score: formatEuros(money, reader),
    })),
  );
  const ofClass = { label: messages.say('classTakesHome'), money: total(standings.map(({ money }) => money)) };
  const takings = purse ? { label: messages.say('youTakeHome'), money: purse.money } : isRanked ? null : ofClass;
  return views.template('prizes', { podium: isRanked ? podium : null, takings, standing });
}

export function presentEnding(view: Over, reader: Language): ScreenBody {
  const { own, standings } = view;
  const line = own
    ? messages.say('youGot', { right: own.right, asked: own.asked })
    : messages.say('classTotal', {
        right: total(standings.map(({ right }) => right)),
        asked: total(standings.map(({ asked }) => asked)),
      });
  return {
    stage: views.template('podium', { podium: prizesOf(view, reader), line, marks: own?.marks ?? [] }),
    announcement: line,
    sound: own ? undefined : soundNamed('win', 'end'),
  };
}
