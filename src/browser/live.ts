import { retryDelay, setOffline } from './connection.js';
import { onHtmx } from './events.js';
import { closeModal } from './modal.js';
import { outdateRefusal } from './refusal.js';
import { swapIn } from './swaps.js';

/** An update brings a page at any revision up to `from` to the stamp `to`. If `from` is null, it is the whole stage. */
interface Update {
  from: number | null;
  to: string;
  html: string;
}

const REVISION_HEADER = 'Recreo-Revision';
/** This id lets the server remember what it last sent to this tab. */
const TAB: string = Math.random().toString(36).slice(2);
/** The server pings every 15 seconds, so a silence this long means that the network died without closing the stream. */
const SILENCE_MS = 35_000;
/** A page that is still here this long after it began to leave is staying, as it does for a download. */
const NAVIGATION_MS = 5000;

/** The stamp of what the page shows: a revision and a digest, such as `12-Ab3x`. */
let shownStamp: string = document.body.dataset.revision ?? '0';
let stampAtConnection = '0';
let stream: EventSource | null = null;
let streamUrl: string | undefined;
let timer: number | undefined;
let failures = 0;
let isLeaving = false;
let navigatedAt: number = -NAVIGATION_MS;
/** Updates wait here while a request is out, so that its reply never undoes a newer one. */
let held: Update[] | null = null;

function stageUrl(): string | undefined {
  return document.getElementById('stage')?.dataset.stream;
}

function wantedUrl(): string | undefined {
  // Browsers allow only six connections to a host, so a hidden tab closes its stream.
  if (document.hidden || isLeaving) return undefined;
  // A modal's own stream brings the same updates, and also says when the modal no longer makes sense.
  return document.querySelector('#modal > *')?.parentElement?.dataset.stream ?? stageUrl();
}

function apply(update: Update): void {
  if (held) {
    held.push(update);
    return;
  }
  const [now = 0, next = 0, atConnection = 0] = [shownStamp, update.to, stampAtConnection].map((stamp) =>
    Number.parseInt(stamp, 10),
  );
  if (update.from !== null && now > update.from) {
    // A reply has overtaken this update. If the update is newer still, reconnecting fetches what is missing.
    if (next > now) connect();
  } else if (next >= now || next < atConnection) {
    // A revision older than the one we connected with means that the server was restored from a backup.
    shownStamp = update.to;
    stampAtConnection = '0';
    outdateRefusal(update.html);
    swapIn(update.html);
  }
}

function reconnectLater(): void {
  stream?.close();
  clearTimeout(timer);
  // The first failure shows no banner, because leaving the page also ends the stream.
  setOffline('stream', failures > 0);
  timer = setTimeout(connect, retryDelay(failures++));
}

function onPing(): void {
  failures = 0;
  setOffline('stream', false);
  clearTimeout(timer);
  timer = setTimeout(reconnectLater, SILENCE_MS);
}

function connect(): void {
  stream?.close();
  clearTimeout(timer);
  streamUrl = wantedUrl();
  if (!streamUrl) {
    setOffline('stream', false);
    return;
  }
  timer = setTimeout(reconnectLater, SILENCE_MS);
  stampAtConnection = shownStamp;
  // Deadlines stand still while the server is down, so after a failure a countdown must be drawn again.
  const revision = failures > 0 && document.querySelector('.countdown') ? 'unknown' : shownStamp;
  stream = new EventSource(`${streamUrl}&revision=${revision}&tab=${TAB}`);
  stream.addEventListener('error', reconnectLater);
  stream.addEventListener('ping', onPing);
  stream.addEventListener('swap', (event: MessageEvent<string>) => apply(JSON.parse(event.data)));
  stream.addEventListener('go', (event: MessageEvent<string>) => {
    if (streamUrl === stageUrl()) leave(JSON.parse(event.data));
    else leaveModal();
  });
}

function leave({ path }: { path: string }): void {
  setLeaving(true);
  // The change may come from this page's own form, such as deleting the room, whose reply must not be cut short.
  const wait = navigatedAt + NAVIGATION_MS - performance.now();
  setTimeout(() => (path ? location.assign(path) : location.reload()), Math.max(0, wait));
}

function leaveModal(): void {
  stream?.close();
  streamUrl = undefined;
  // A request that is out may be the modal's own form, so its reply goes first.
  if (held) return;
  closeModal();
  connect();
}

function connectIfMoved(): void {
  setTimeout(() => wantedUrl() !== streamUrl && connect());
}

function setLeaving(leaving: boolean): void {
  isLeaving = leaving;
  connect();
}

/** A first page is set to refresh itself, in case the script cannot run. Only `stop()` calls that off. */
function cancelRefreshThenConnect(refresh: Element): void {
  refresh.remove();
  // `stop()` would also cancel the pictures and the stream, so it waits for the page to load.
  addEventListener('load', () =>
    setTimeout(() => {
      stop();
      connect();
    }),
  );
}

/** Keeps the page in step with the server, through replies and the event stream alike. */
export function followStream(): void {
  onHtmx('before:request', ({ request }) => {
    held = [];
    request.headers['Recreo-Tab'] = TAB;
    // A field's error is not part of any revision, so only the whole stage clears it.
    request.headers[REVISION_HEADER] = document.querySelector('#stage [role=alert]') ? 'unknown' : shownStamp;
  });
  onHtmx('finally:request', ({ response }) => {
    shownStamp = response?.headers.get(REVISION_HEADER) ?? shownStamp;
    const updates = held ?? [];
    held = null;
    if (response?.headers.has('HX-Redirect')) setLeaving(true);
    else updates.forEach(apply);
    connectIfMoved();
  });
  onHtmx('after:swap', connectIfMoved);
  document.addEventListener('visibilitychange', connect);
  addEventListener('beforeunload', () => {
    navigatedAt = performance.now();
  });
  addEventListener('pagehide', () => setLeaving(true));
  addEventListener('pageshow', (event: PageTransitionEvent) => event.persisted && location.reload());
  const refresh = document.querySelector('meta[http-equiv=refresh]');
  if (refresh) cancelRefreshThenConnect(refresh);
  else connect();
}
