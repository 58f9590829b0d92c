import type { Form } from '../../../lib/form.js';
import type { Language } from '../../../lib/i18n/language.js';
import { range } from '../../../lib/lists.js';
import { Refusal } from '../../../lib/refusal.js';
import type { Ruling } from '../../../quiz/ruling.js';
import { QUESTION_PRESSES, type QuestionMove } from '../../../quiz/team-question.js';
import type { Visit } from '../../../web/http/visit.js';
import type { MatchPages } from '../../../web/matches/match-pages.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import type { Renderable } from '../../../web/render/context.js';
import type { ClassState } from '../class-game.js';
import { type ClassMode, type ClassModeSpec, classMode, type SetupContext } from '../class-mode.js';
import { MOST_TEAMS, type Pupil } from '../room.js';
import { oneScreenRules, type Press, type Show, type ShowSetup, type ShowView } from './game.js';
import { messages } from './messages.js';
import { presentShow, type ShowLook } from './present.js';
import type { TeamRules } from './team-rules.js';
import { views } from './views.js';

type Spec<Terms, Play, Move, View> = ClassModeSpec<ShowSetup<Terms>, Show<Terms, Play>, Press<Move>, ShowView<View>>;
type Pages<Terms, Play, Move, View> = MatchPages<
  unknown,
  ClassState<Show<Terms, Play>>,
  Press<Move> | Ruling,
  ShowView<View>
>;

export interface OneScreenSpec<Terms, Play, Move, View>
  extends Omit<ShowLook<View>, 'rules'>,
    Pick<Spec<Terms, Play, Move, View>, 'title' | 'blurb' | 'bank' | 'addActions'> {
  /** The id of the class mode that `devices=none` turns into this one. */
  oneScreenOf: string;
  rules: TeamRules<Terms, Play, Move, View>;
  setupFields(language: Language, isTicked: boolean): Renderable;
  /** It reads the fields that the class mode's set-up posts, since that page can start this mode too. */
  readSetup(visit: Visit, given: SetupContext): Omit<ShowSetup<Terms>, 'teams'> | Refusal[];
}

/** A form that does not say which screen it was on matches none. */
export function stepIn(form: Form, field = 'step'): number {
  return form.wholeNumber(field) ?? -1;
}

/** Adds the routes of a team's question. `stepField` is where the game's own form of options posts the step. */
export function addQuestionActions<Terms, Play, Other, View>(
  pages: Pages<Terms, Play, Other | QuestionMove | { kind: 'continue' }, View>,
  stepField = 'step',
): void {
  pages.action('answer', ({ form }) => ({ step: stepIn(form, stepField), move: { kind: 'answer', form } }));
  for (const kind of [...QUESTION_PRESSES, 'continue'] as const) {
    pages.action(kind, ({ form }) => ({ step: stepIn(form), move: { kind } }));
  }
}

export function oneScreenMode<Terms, Play, Move, View>(spec: OneScreenSpec<Terms, Play, Move, View>): ClassMode {
  return classMode<ShowSetup<Terms>, Show<Terms, Play>, Press<Move>, ShowView<View>>({
    ...spec,
    rules: oneScreenRules(spec.rules),

    setupFields(language: Language, _pupils: Pupil[], isTicked: boolean): Renderable {
      const teams = range(MOST_TEAMS, 1).map((value) => ({
        value,
        label: messages.in(language)('teamCount', { count: value }),
      }));
      return views.template('fields', { teams, own: spec.setupFields(language, isTicked) });
    },

    readSetup(visit: Visit, given: SetupContext): ShowSetup<Terms> | Refusal[] {
      const teams = visit.form.wholeNumber('teams', 0, MOST_TEAMS);
      if (teams === null) return [new Refusal(messages.say('badTeams', { most: MOST_TEAMS }), 'teams')];
      const setup = spec.readSetup(visit, given);
      return Array.isArray(setup) ? setup : { ...setup, teams: Math.max(1, teams) };
    },

    present: (match: MatchView<ShowView<View>>, visit: Visit) => presentShow(spec, match, visit),

    addActions(pages, context): void {
      pages.action('undo', ({ form }) => ({ step: stepIn(form), command: 'undo' }));
      pages.action('end', () => ({ step: null, command: 'end' }));
      spec.addActions(pages, context);
    },
  });
}
