import type { Renderable } from '../../web/render/context.js';
import { models, ViewFolder } from '../../web/render/view-folder.js';
import { messages } from '../messages.js';
import type { Review } from '../tally.js';

interface Models {
  folded: Review & { action: string };
  /** `isLive` is for the screen of a game, where the class can also be shown an answer. */
  answers: Review & { action: string; isLive: boolean };
}

export const views = new ViewFolder('quiz/review', messages, models<Models>());

/** For the teacher's screen in a game. It starts folded, since that screen may be on the wall. */
export function renderLiveReview(review: Review | null, matchPath: string): Renderable | null {
  return review && views.template('folded', { ...review, action: `${matchPath}/rule` });
}

export function renderReview(review: Review, action: string): Renderable {
  return views.template('answers', { ...review, action, isLive: false });
}
