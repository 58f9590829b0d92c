import { Router } from 'express';
import type { GameServices } from '../../../../school/games/game-module.js';
import { reviewId } from '../../../../school/rooms/review.js';
import { section } from '../../web/views.js';
import { review } from './rules/game.js';
import { classRoutes } from './web/class-routes.js';
import { pupilRoutes } from './web/pupil-routes.js';
import { Reviews } from './web/reviews.js';
import type { RouteServices } from './web/services.js';

type Services = Pick<GameServices, 'engine' | 'banks' | 'settings'> & Omit<RouteServices, 'reviews'>;

/** Review is no class mode: each pupil has a match of their own, which outlasts every lesson. */
export function mountReview({ engine, banks, settings, ...others }: Services): Router {
  const matches = engine.open(review);
  const services = { ...others, reviews: new Reviews(matches, others.rooms, banks) };
  others.rooms.review = {
    isOn: () => settings.isOn(section.id),
    async forget(roomId: string, personIds: string[]): Promise<void> {
      for (const personId of personIds) await matches.remove(reviewId(roomId, personId));
    },
  };
  return Router().use(pupilRoutes(services), classRoutes(services));
}
