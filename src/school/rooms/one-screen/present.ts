import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Language } from '../../../lib/i18n/language.js';
import { itemAt } from '../../../lib/lists.js';
import type { Visit } from '../../../web/http/visit.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import type { Screen, ScreenBody, Section } from '../../../web/render/screen.js';
import { soundNamed } from '../../../web/render/sounds.js';
import { podiumOf } from '../standings.js';
import { consolePath } from '../viewer.js';
import type { ShowView } from './game.js';
import { messages } from './messages.js';
import { mention, outcomeOf, winnersOf } from './outcome.js';
import { type Scoreboard, views } from './views.js';

export type ShowMatch<View> = MatchView<ShowView<View>>;

/** How one game is drawn under the teams' scores. */
export interface ShowLook<View> {
  /** Its stylesheet imports `school/_one-screen.css`. */
  section: Section;
  rules: { score(points: number): Phrase };
  present(match: ShowMatch<View>, language: Language): ScreenBody;
  /** By default the end is `finaleOf`. */
  presentEnd?(match: ShowMatch<View>, language: Language, finale: (remark?: Phrase) => ScreenBody): ScreenBody;
}

export function teamName(team: number, teams: number, language: Language): string {
  return messages.in(language)('name', mention(team, teams));
}

/** A word after the number is set small, so that six teams fit in a row. */
function splitUnit(score: string): { figure: string; unit: string } {
  const unit = / \p{L}+$/u.exec(score)?.[0] ?? '';
  return { figure: score.slice(0, score.length - unit.length), unit };
}

function scoreboardOf<View>(
  { rules }: ShowLook<View>,
  { view, path, viewer }: ShowMatch<View>,
  language: Language,
): Scoreboard {
  const { points, teams, turn, step, canUndo, isOver } = view;
  const winners = isOver && teams > 1 ? winnersOf(view) : [];
  const [, , roomId = ''] = path.split('/');
  return {
    teams: points.map((own, team) => ({
      ...mention(team, teams),
      index: team,
      points: own,
      ...splitUnit(rules.score(own).in(language)),
      hasTurn: team === turn,
      hasWon: winners.includes(team),
    })),
    // The teacher's own page has a bar that ends the game and leads to the room.
    tools: { path, step, canUndo, isOver, roomPath: viewer.role === 'host' ? null : consolePath(roomId) },
  };
}

function finaleOf<View>(look: ShowLook<View>, view: ShowView<View>, language: Language, remark?: Phrase): ScreenBody {
  const { points, merits = points, teams } = view;
  const headline = outcomeOf(view, look.rules.score);
  const places = points.map((own, team) => ({
    name: teamName(team, teams, language),
    points: itemAt(merits, team),
    score: look.rules.score(own).in(language),
  }));
  const podium = teams > 1 ? podiumOf(places) : null;
  return {
    stage: views.template('finale', { headline, remark: remark ?? null, podium }),
    announcement: headline,
    sound: soundNamed('win', 'end'),
  };
}

export function presentShow<View>(look: ShowLook<View>, match: ShowMatch<View>, { language }: Visit): Screen {
  const { view, viewer } = match;
  const { section } = look;
  const finale = (remark?: Phrase): ScreenBody => finaleOf(look, view, language, remark);
  if (viewer.role === 'player') {
    return { title: section.title, section, stage: view.isOver ? finale().stage : views.template('watching', null) };
  }
  const body = view.isOver ? (look.presentEnd?.(match, language, finale) ?? finale()) : look.present(match, language);
  const stage = views.template('show', { scoreboard: scoreboardOf(look, match, language), game: body.stage });
  return { ...body, title: section.title, section, stage };
}
