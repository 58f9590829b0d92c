import htmx from 'htmx.org';

/** The part of htmx's interface for extensions that is used here. */
interface HtmxInternals {
  morph(shown: Element, next: DocumentFragment, onlyChildren: boolean): void;
}

/** A reply or a live update, as htmx's events describe it. */
interface Arrival {
  sourceElement: Element;
  text: string;
  hx?: { redirect?: string };
}

const OUT_OF_BAND = 'hx-swap-oob';
const NEW_SENDER = '[hx-post]:not([data-htmx-powered]),[hx-get]:not([data-htmx-powered])';

const arrived: HTMLTemplateElement = document.createElement('template');
let internals: HtmxInternals | undefined;

function morph(next: Element): void {
  const shown = document.getElementById(next.id);
  const fragment = next.ownerDocument.createDocumentFragment();
  next.removeAttribute(OUT_OF_BAND);
  fragment.append(next);
  if (shown) internals?.morph(shown, fragment, false);
}

function morphAll(html: string): void {
  arrived.innerHTML = html;
  const regions = [...arrived.content.querySelectorAll(`[${OUT_OF_BAND}]`)];
  const wantsFocus = [...arrived.content.querySelectorAll('[autofocus]')].pop()?.closest(`[${OUT_OF_BAND}]`);
  // Removing what has the focus makes a browser lay out all that has changed so far, so its region goes first.
  const first = regions.find(({ id }) => document.getElementById(id)?.contains(document.activeElement));
  if (first) morph(first);
  for (const region of regions) if (region !== first) morph(region);
  for (const sender of document.querySelectorAll(NEW_SENDER)) htmx.process(sender);
  const focused = wantsFocus && document.getElementById(wantsFocus.id);
  (focused?.querySelector<HTMLElement>('[autofocus]') ?? focused)?.focus();
}

function swap(ctx: Arrival): void {
  htmx.trigger(ctx.sourceElement, 'htmx:before:swap', { ctx });
  morphAll(ctx.text);
  htmx.trigger(ctx.sourceElement, 'htmx:after:swap', { ctx });
}

/**
 * Has htmx morph all of a reply's regions in one go. Left alone, it copies each, sends it five events and lays the page
 * out to focus it, which slows every click.
 */
export function swapTogether(): void {
  htmx.registerExtension('together', {
    init(given: HtmxInternals): void {
      internals = given;
    },
    // Returning false leaves htmx nothing more to do. Of its reply headers, the server sends only HX-Redirect.
    htmx_after_request(_source: Element, { ctx }: { ctx: Arrival }): boolean {
      if (ctx.hx?.redirect) return true;
      swap(ctx);
      return false;
    },
    htmx_before_morph_node: (shown: Element, { newNode }: { newNode: Node }): boolean => !shown.isEqualNode(newNode),
  });
}

/** Swaps in the regions of a live update, with the same events as a reply's. */
export function swapIn(text: string): void {
  swap({ text, sourceElement: document.body });
}
