/** The parts of htmx's request context that this script uses. */
interface RequestContext {
  sourceElement: Element;
  request: {
    method: string;
    action: string;
    headers: Record<string, string>;
    body?: unknown;
    submitter?: Element | null;
  };
  response?: { status: number; headers: Headers };
  fetch?: (url: string, options: RequestInit) => Promise<Response>;
}

type HtmxEventName = 'before:request' | 'before:swap' | 'after:swap' | 'finally:request';

export function onHtmx(name: HtmxEventName, listener: (context: RequestContext) => void): void {
  document.addEventListener(`htmx:${name}`, (event: Event): void => {
    if (event instanceof CustomEvent) listener(event.detail.ctx);
  });
}
