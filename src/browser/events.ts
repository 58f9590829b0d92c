import type { Reply, Sending } from './connection.js';

/** The parts of htmx's request context that this script uses. */
interface RequestContext {
  sourceElement: Element;
  request: Sending & { action: string; submitter?: Element | null };
  response?: Omit<Reply, 'text'>;
  fetch?: (url: string, sending: Sending) => Promise<Reply>;
}

type HtmxEventName = 'before:request' | 'before:swap' | 'after:swap' | 'finally:request';

export function onHtmx(name: HtmxEventName, listener: (context: RequestContext) => void): void {
  document.addEventListener(`htmx:${name}`, (event: Event): void => {
    if (event instanceof CustomEvent) listener(event.detail.ctx);
  });
}
