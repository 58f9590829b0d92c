const ATTEMPT_MS = 10_000;
const offline = new Set<string>();

/** Shows the "no connection" banner for as long as either the requests or the stream are failing. */
export function setOffline(source: 'request' | 'stream', isOffline: boolean): void {
  if (isOffline) offline.add(source);
  else offline.delete(source);
  const banner = document.getElementById('offline');
  if (offline.size === 0) banner?.remove();
  else if (!banner) {
    const created = Object.assign(document.createElement('p'), {
      id: 'offline',
      textContent: document.body.dataset.offline,
    });
    created.setAttribute('role', 'alert');
    document.body.append(created);
  }
}

/** The delay grows with each failure, up to four seconds. It is random so that a class does not retry all at once. */
export function retryDelay(failures: number): number {
  return Math.min(4000, 400 * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** As much of a Response as htmx and this script read. */
export interface Reply {
  status: number;
  headers: Map<string, string>;
  text(): string;
}

export interface Sending {
  method: string;
  headers: Record<string, string>;
  body: URLSearchParams | FormData | null;
}

function replyTo(request: XMLHttpRequest): Reply {
  const lines = request.getAllResponseHeaders().matchAll(/^((?:hx|recreo)-[^:]+): (.*)$/gm);
  const headers = new Map([...lines].map(([, name = '', value = '']) => [name, value]));
  return { status: request.status, headers, text: () => request.responseText };
}

/** The status is 0 if nothing came back. `fetch` and its streams would cost an old computer a whole frame more. */
function send(url: string, { method, headers, body }: Sending): Promise<Reply> {
  const request = new XMLHttpRequest();
  request.open(method, url);
  request.timeout = ATTEMPT_MS;
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  return new Promise((resolve) => {
    request.onloadend = () => resolve(replyTo(request));
    request.send(body);
  });
}

/** Sends until the server answers. That is safe, since a form that arrives twice counts once. */
export async function sendUntilAnswered(url: string, sending: Sending): Promise<Reply> {
  for (let failures = 0; ; failures++) {
    const reply = await send(url, sending);
    // A proxy answers 502 or 504 while the server behind it restarts, so those are retried.
    const isAnswered = ![0, 502, 504].includes(reply.status);
    setOffline('request', !isAnswered);
    if (isAnswered) return reply;
    await new Promise((resolve) => setTimeout(resolve, retryDelay(failures)));
  }
}
