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

/** Sends until the server answers. That is safe, since a form that arrives twice counts once. */
export async function fetchUntilAnswered(url: string, options: RequestInit): Promise<Response> {
  for (let failures = 0; ; failures++) {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), ATTEMPT_MS);
    try {
      const response = await fetch(url, { ...options, signal: attempt.signal });
      const text = await response.text();
      // A proxy answers 502 or 504 while the server behind it restarts, so those are retried.
      if (response.status !== 502 && response.status !== 504) {
        setOffline('request', false);
        // htmx reads the body again, and cloning the response would cost an old computer a whole frame.
        return Object.assign(response, { text: async (): Promise<string> => text });
      }
    } catch {
      // The request is sent again after the delay below.
    } finally {
      clearTimeout(timer);
    }
    setOffline('request', true);
    await new Promise((resolve) => setTimeout(resolve, retryDelay(failures)));
  }
}
