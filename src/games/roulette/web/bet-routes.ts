import type { Router } from 'express';
import { redirect } from '../../../web/http/reply.js';
import { route, visitOf } from '../../../web/http/visit.js';
import type { MatchPages } from '../../../web/matches/match-pages.js';
import type { ModalPresenter } from '../../../web/matches/match-view.js';
import type { RoundMove } from '../rules/game.js';
import type { TableView } from '../rules/view.js';
import { readBet, readTakeBack } from './forms.js';
import { betModal, queryForKind } from './present-cloth.js';

/** "Change kind" is not a move: it only asks for the form again. This must be added before the route that bets. */
export function addKindChange<Setup, State, Move, View>(
  router: Router,
  pattern: string,
  pages: MatchPages<Setup, State, Move, View>,
  modal: ModalPresenter<View>,
): void {
  const formPage = pages.page(modal);
  const toFormPage = route(async (visit) =>
    redirect(visit, `${(await pages.viewOf(visit)).path}/bet?${queryForKind(visit.form)}`),
  );
  router.post(`${pattern}/bet`, (request, response, next) => {
    const visit = visitOf(request);
    if (!visit.form.has('change')) return next();
    return (visit.isHtmx ? formPage : toFormPage)(request, response, next);
  });
}

/** Adds the routes that place and take back bets, for a table whose page is at `pattern`. */
export function addBetRoutes<Setup, State, Other, View extends TableView>(
  router: Router,
  pattern: string,
  pages: MatchPages<Setup, State, Other | RoundMove, View>,
): void {
  addKindChange(router, pattern, pages, betModal);
  pages.action('bet', readBet, betModal);
  pages.action('take-back', readTakeBack);
}
