import type { Visit } from '../../../web/http/visit.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import type { Screen } from '../../../web/render/screen.js';
import { type Duel, rewound } from '../rules/duel/state.js';
import { viewDuel } from '../rules/duel/view.js';
import { messages } from '../rules/messages.js';
import { pointAt } from '../rules/space.js';
import type { View } from '../rules/view.js';
import { readLayer } from './forms.js';
import { LIMITS } from './limits.js';
import { onlookerScreen } from './present-duel.js';
import { namesOf } from './present-names.js';
import { type Downloads, section, views } from './views.js';

export function downloadsOf(path: string, { shots }: Duel): Downloads {
  return { path, isTooLong: shots.length > LIMITS.downloadShots, most: LIMITS.downloadShots };
}

/** A finished game after the shot that the address names, or else after its last. */
export function replayScreen({ path, view }: MatchView<View>, finishedDuel: Duel, { query, language }: Visit): Screen {
  const { space, shots } = finishedDuel;
  const shot = Math.min(query.wholeNumber('shot') ?? shots.length, shots.length);
  const pathTo = (step: number): string => `${path}/replay?shot=${step}`;
  const layerPath = (layer: number): string => `${pathTo(shot)}&layer=${layer + 1}`;
  const chosenLayer = readLayer(query, space);
  const isPlaying = query.text('play') === 'on' && shot < shots.length;
  const aside = views.template('replay', {
    action: `${path}/replay`,
    shot,
    total: shots.length,
    steps: {
      first: pathTo(0),
      previous: pathTo(Math.max(0, shot - 1)),
      next: pathTo(Math.min(shots.length, shot + 1)),
      last: pathTo(shots.length),
      toggle: isPlaying ? pathTo(shot) : `${pathTo(shot < shots.length ? shot : 0)}&play=on`,
    },
    isPlaying,
    downloads: downloadsOf(path, finishedDuel),
    exit: view.duel.side === null ? { href: '/battleship/watch', label: 'newGame' } : { href: path, label: 'back' },
  });
  const { stage, announcement } = onlookerScreen(viewDuel(rewound(finishedDuel, shot), null, true), {
    language,
    names: namesOf(view, language),
    layer: chosenLayer ?? pointAt(space, shots[shot - 1]?.[1] ?? 0).z,
    layerPath,
    aside,
  });
  return {
    title: messages.say('replay'),
    section,
    path: chosenLayer === null ? pathTo(shot) : layerPath(chosenLayer),
    stage,
    // A screen reader could not keep up with a replay that runs by itself.
    announcement: isPlaying ? undefined : announcement,
  };
}
