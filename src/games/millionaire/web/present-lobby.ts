import type { Language } from '../../../lib/i18n/language.js';
import { playerOf } from '../../../school/players/players.js';
import { suggestedName } from '../../../school/players/suggested-name.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Option } from '../../../web/render/fields.js';
import type { Screen } from '../../../web/render/screen.js';
import { RUNGS } from '../rules/ladder.js';
import { LIFELINES } from '../rules/lifelines.js';
import { messages } from '../rules/messages.js';
import { queryOf, readChoices } from './forms.js';
import { ladderModel } from './present-pieces.js';
import type { BestResults, Table } from './records/best-results.js';
import { type ResultRow, type Selects, section, views } from './views.js';

const ON_THE_WELCOME = 5;

function levelOptions(language: Language): Option[] {
  const t = messages.in(language);
  return [
    { value: 1, label: t('onlyEasy') },
    { value: 2, label: t('noHard') },
    { value: 3, label: t('allLevels') },
  ];
}

async function rowsOf(best: BestResults, table: Table, { playerId }: Visit): Promise<ResultRow[]> {
  const results = await best.top(table);
  return results.map((result, index) => ({
    ...result,
    place: index + 1,
    isOwn: playerOf(result.personId) === playerId,
  }));
}

export async function welcomeScreen(visit: Visit, best: BestResults): Promise<Screen> {
  const [usual] = await visit.site.banks.options('cards', visit.language);
  const rows = await rowsOf(best, { bank: usual?.value ?? visit.language, hardest: 3 }, visit);
  return {
    title: section.title,
    section,
    stage: views.template('welcome', { results: rows.slice(0, ON_THE_WELCOME) }),
  };
}

export function rulesScreen(): Screen {
  const stage = views.template('rules', { ladder: ladderModel(RUNGS, 0), lifelines: LIFELINES });
  return { title: messages.say('rulesTitle'), section, stage };
}

/** The selects that set-up and the best results share, set as the query asks. */
async function selectsOf({ site, query, language }: Visit): Promise<Selects> {
  const banks = await site.banks.options('cards', language);
  const bank = banks.find(({ value }) => value === query.text('bank')) ?? banks[0];
  const choices = { ...readChoices(query, language), bank: bank?.value ?? language };
  return { choices, banks, levels: levelOptions(language) };
}

export async function setupScreen(visit: Visit): Promise<Screen> {
  const stage = views.template('setup', { ...(await selectsOf(visit)), name: await suggestedName(visit) });
  return { title: messages.say('whoPlays'), section, stage };
}

export async function bestScreen(visit: Visit, best: BestResults): Promise<Screen> {
  const selects = await selectsOf(visit);
  const results = await rowsOf(best, selects.choices, visit);
  const stage = views.template('best', {
    ...selects,
    results,
    playPath: `/millionaire/new?${queryOf(selects.choices)}`,
  });
  return { title: messages.say('best'), section, stage };
}
