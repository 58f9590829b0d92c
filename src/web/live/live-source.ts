import { fingerprint } from '../http/page.js';
import { pathOf } from '../http/render-screen.js';
import { redirect, sendHtml, show } from '../http/reply.js';
import type { Visit } from '../http/visit.js';
import { Canvas } from '../render/context.js';
import type { Screen } from '../render/screen.js';
import { views } from '../render/views.js';

/** What one viewer would see now, or where they belong instead. */
export type Glimpse =
  | { goTo: string }
  | {
      revision: number;
      /** Plain data. The same key means the same screen, which spares drawing it. */
      key: unknown;
      screen(): Screen;
      /** Milliseconds to a deadline, when it should be looked at again. */
      changesIn: number | null;
    };

/** A page that can change while it is open. */
export interface LiveSource {
  look(): Promise<Glimpse>;
  watch(listener: () => void): () => void;
}

function sendStatusFrame(visit: Visit, glimpse: Glimpse): void {
  const screen = 'goTo' in glimpse ? null : glimpse.screen();
  const changed = !screen || fingerprint(visit, screen) !== visit.query.text('seen');
  const status = views.draw('status', {
    language: visit.language,
    path: 'goTo' in glimpse ? glimpse.goTo : pathOf(visit, glimpse.screen()),
    changed,
    news: (changed && screen?.announcement?.in(visit.language)) || '',
    refreshUrl: visit.request.originalUrl,
  });
  sendHtml(visit, 200, status(new Canvas(visit)));
}

/** Answers a GET of a live page, or of its event stream (`live=events`) or status frame (`live=status`). */
export async function serveLive(visit: Visit, source: LiveSource): Promise<void> {
  if (visit.isStream) return visit.site.streams.open(visit, source);
  const glimpse = await source.look();
  if (visit.query.text('live') === 'status') sendStatusFrame(visit, glimpse);
  else if ('goTo' in glimpse) redirect(visit, glimpse.goTo);
  else show(visit, glimpse.screen());
}
