import { Router } from 'express';
import type { Person } from '../../engine/people.js';
import { Refusal } from '../../lib/refusal.js';
import { notFound } from '../../web/http/problem.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import type { Visit } from '../../web/http/visit.js';
import { pageOf } from '../../web/render/paging.js';
import type { Screen } from '../../web/render/screen.js';
import { readName } from '../players/person.js';
import { type Players, playerOf } from '../players/players.js';
import type { Auth } from './auth.js';
import { messages } from './messages.js';
import { type RenameServices, renameEverywhere } from './moderation.js';
import { teacherScreen, views } from './views.js';

const PATH = '/teacher/players';

async function listScreen({ query }: Visit, players: Players): Promise<Screen> {
  const search = query.text('search');
  const { items, pager } = pageOf(
    await players.findPeople(search),
    40,
    query,
    `${PATH}?${new URLSearchParams({ search })}`,
  );
  return teacherScreen('players', {
    title: messages.say('players'),
    stage: views.template('players', { search, people: items, pager }),
  });
}

async function personOf(visit: Visit, players: Players): Promise<Person> {
  const { people } = await players.get(playerOf(visit.param('person')));
  const person = people.find(({ personId }) => personId === visit.param('person'));
  if (!person) throw notFound();
  return person;
}

function personScreen(person: Person): Screen {
  return teacherScreen('players', { title: messages.say('players'), stage: views.template('player', person) });
}

export function moderationRoutes(services: RenameServices & { auth: Auth }): Router {
  const { auth, players } = services;
  const change = async (visit: Visit): Promise<void> => {
    const person = await personOf(visit, players);
    const name = visit.form.has('remove') ? null : readName(visit.form.text('name'));
    const refusal = name instanceof Refusal ? name : await renameEverywhere(services, person.personId, name);
    if (refusal) refuse(visit, personScreen(person), refusal);
    else redirect(visit, PATH);
  };
  return Router()
    .get(
      PATH,
      auth.route(async (visit) => show(visit, await listScreen(visit, players))),
    )
    .get(
      `${PATH}/:person`,
      auth.route(async (visit) => show(visit, personScreen(await personOf(visit, players)))),
    )
    .post(`${PATH}/:person`, auth.route(change));
}
