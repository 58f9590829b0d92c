import type { Random } from '../../../engine/random.js';
import type { Language } from '../../../lib/i18n/language.js';
import { range } from '../../../lib/lists.js';
import type { Players } from '../../../school/players/players.js';
import { suggestedName } from '../../../school/players/suggested-name.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Option } from '../../../web/render/fields.js';
import type { Screen } from '../../../web/render/screen.js';
import { BOT_NAMES } from '../rules/bots/index.js';
import { CRAFT_NAMES } from '../rules/crafts/index.js';
import { messages } from '../rules/messages.js';
import { LARGEST_SIZE, SMALLEST_SIZE } from '../rules/space.js';
import { DEFAULT_SIZE, USUAL } from './forms.js';
import { LIMITS } from './limits.js';
import { craftCard } from './present-chart.js';
import { type SpaceFields, section, views } from './views.js';

const SIZES: number[] = range(LARGEST_SIZE - SMALLEST_SIZE + 1, SMALLEST_SIZE);

export function spaceFields(language: Language): SpaceFields {
  const t = messages.in(language);
  return {
    dimensions: [
      { value: 2, label: t('flat') },
      { value: 3, label: t('cube') },
    ],
    sizes: [
      { value: USUAL.value, label: t('usualSize', { flat: USUAL[2], cube: USUAL[3] }) },
      ...SIZES.map((size) => ({
        value: size,
        label: size > LIMITS.cubeSize ? t('flatOnly', { size }) : String(size),
      })),
    ],
    size: USUAL.value,
  };
}

export function botOptions(language: Language): Option[] {
  return BOT_NAMES.map((value) => ({ value, label: messages.in(language)(value) }));
}

export async function setupScreen(visit: Visit, players: Players, random: Random): Promise<Screen> {
  const stage = views.template('setup', {
    space: spaceFields(visit.language),
    bots: botOptions(visit.language),
    // A form that comes back may have its fault among the folded fields.
    isUnfolded: visit.request.method === 'POST',
    name: await suggestedName(visit, players, random),
  });
  return { title: section.title, section, path: '/battleship', stage };
}

export function watchScreen({ language }: Visit): Screen {
  const t = messages.in(language);
  const space = spaceFields(language);
  const sizes = SIZES.map((value) => ({ value, label: String(value) }));
  const sources: Option[] = [
    { value: 'seed', label: t('seedSource') },
    ...BOT_NAMES.map((value) => ({ value, label: t(`${value}Bot`) })),
    { value: 'file', label: t('fileSource') },
  ];
  const stage = views.template('watch', { space: { ...space, sizes, size: DEFAULT_SIZE }, sources });
  return { title: messages.say('watchTitle'), section, path: '/battleship/watch', stage };
}

export function rulesScreen(): Screen {
  const crafts = CRAFT_NAMES.map(craftCard);
  return { title: messages.say('rulesTitle'), section, stage: views.template('rules', { crafts }) };
}
