import { fingerprint } from '../http/following.js';
import { pathOf } from '../http/render-screen.js';
import { redirect, sendHtml, show } from '../http/reply.js';
import type { Visit } from '../http/visit.js';
import { RenderContext } from '../render/context.js';
import type { Screen } from '../render/screen.js';
import { webViews } from '../render/view-folder.js';

/** One viewer's page as it is now, or the path that they should be sent to. */
export type PageState =
  | { goTo: string }
  | {
      revision: number;
      /** Plain data. The same key means the same screen, so it need not be rendered again. */
      key: unknown;
      screen(): Screen;
      /** Milliseconds until a deadline changes the page, if there is one. */
      changesIn: number | null;
    };

/** A page that can change while it is open. */
export interface LiveSource {
  current(): Promise<PageState>;
  watch(listener: () => void): () => void;
  /** The least time between two updates, for a page that changes with every move of a whole class. */
  restMs?: number;
}

function sendStatusFrame(visit: Visit, state: PageState): void {
  const screen = 'goTo' in state ? null : state.screen();
  const changed = !screen || fingerprint(visit, screen) !== visit.query.text('seen');
  const status = webViews.template('status', {
    language: visit.language,
    path: 'goTo' in state ? state.goTo : pathOf(visit, state.screen()),
    changed,
    news: (changed && screen?.announcement?.in(visit.language)) || '',
    refreshUrl: visit.request.originalUrl,
  });
  sendHtml(visit, 200, status(new RenderContext(visit)));
}

/** Answers with the page as it is now, or with its status frame. */
export async function sendCurrent(visit: Visit, source: LiveSource): Promise<void> {
  const state = await source.current();
  if (visit.query.text('live') === 'status') sendStatusFrame(visit, state);
  else if ('goTo' in state) redirect(visit, state.goTo);
  else show(visit, state.screen());
}
