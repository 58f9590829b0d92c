import type { Random } from '../../../engine/random.js';
import type { Language } from '../../../lib/i18n/language.js';
import type { Banks } from '../../../school/banks/banks.js';
import { banksWithLevels, kindFields } from '../../../school/banks/views.js';
import { type Players, playerOf } from '../../../school/players/players.js';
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

export async function welcomeScreen(visit: Visit, best: BestResults, banks: Banks): Promise<Screen> {
  const [usual] = await banks.options('cards', visit.language);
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
async function selectsOf({ query, language }: Visit, banks: Banks): Promise<Selects> {
  const options = await banks.options('cards', language);
  const bank = options.find(({ value }) => value === query.text('bank')) ?? options[0];
  const choices = { ...readChoices(query, language), bank: bank?.value ?? language };
  return {
    choices,
    banks: options,
    levels: levelOptions(language),
    banksWithLevels: banksWithLevels(options),
    kinds: kindFields(options, language),
  };
}

export async function setupScreen(visit: Visit, banks: Banks, players: Players, random: Random): Promise<Screen> {
  const stage = views.template('setup', {
    ...(await selectsOf(visit, banks)),
    name: await suggestedName(visit, players, random),
  });
  return { title: messages.say('whoPlays'), section, stage };
}

export async function bestScreen(visit: Visit, best: BestResults, banks: Banks): Promise<Screen> {
  const selects = await selectsOf(visit, banks);
  const results = await rowsOf(best, selects.choices, visit);
  const stage = views.template('best', {
    ...selects,
    results,
    playPath: `/millionaire/new?${queryOf(selects.choices)}`,
  });
  return { title: messages.say('best'), section, stage };
}
