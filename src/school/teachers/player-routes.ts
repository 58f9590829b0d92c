import { Router } from 'express';
import { Refusal } from '../../lib/refusal.js';
import { notFound } from '../../web/http/problem.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import type { Visit } from '../../web/http/visit.js';
import { pageOf } from '../../web/render/paging.js';
import type { Screen } from '../../web/render/screen.js';
import type { MountedGame } from '../games/game-module.js';
import { type Person, readName } from '../players/person.js';
import { playerOf } from '../players/players.js';
import { messages } from './messages.js';
import { renameEverywhere } from './moderation.js';
import { teacherRoute } from './signed-in.js';
import { deskScreen, views } from './views.js';

const PATH = '/teacher/players';

async function listScreen({ site, query }: Visit): Promise<Screen> {
  const search = query.text('search');
  const { items, pager } = pageOf(
    await site.players.findPeople(search),
    40,
    query,
    `${PATH}?${new URLSearchParams({ search })}`,
  );
  return deskScreen('players', {
    title: messages.say('players'),
    stage: views.template('players', { search, people: items, pager }),
  });
}

async function personOf(visit: Visit): Promise<Person> {
  const { people } = await visit.site.players.get(playerOf(visit.param('person')));
  const person = people.find(({ personId }) => personId === visit.param('person'));
  if (!person) throw notFound();
  return person;
}

function personScreen(person: Person): Screen {
  return deskScreen('players', { title: messages.say('players'), stage: views.template('player', person) });
}

export function moderationRoutes(games: MountedGame[]): Router {
  const change = async (visit: Visit): Promise<void> => {
    const person = await personOf(visit);
    const name = visit.form.has('remove') ? null : readName(visit.form.text('name'));
    const refusal = name instanceof Refusal ? name : await renameEverywhere(visit.site, games, person.personId, name);
    if (refusal) refuse(visit, personScreen(person), refusal);
    else redirect(visit, PATH);
  };
  return Router()
    .get(
      PATH,
      teacherRoute(async (visit) => show(visit, await listScreen(visit))),
    )
    .get(
      `${PATH}/:person`,
      teacherRoute(async (visit) => show(visit, personScreen(await personOf(visit)))),
    )
    .post(`${PATH}/:person`, teacherRoute(change));
}
