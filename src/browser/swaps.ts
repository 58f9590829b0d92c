import htmx from 'htmx.org';

/** The part of htmx's interface for extensions that is used here. */
interface HtmxInternals {
  morph(shown: Element, next: DocumentFragment, onlyChildren: boolean): void;
}

const OUT_OF_BAND = 'hx-swap-oob';
const SENDER = '[hx-post],[hx-get]';

/** Holds the regions that the swap under way brings. */
const arrived: HTMLTemplateElement = document.createElement('template');
let internals: HtmxInternals | undefined;

function morphArrived(): void {
  let toFocus: HTMLElement | undefined;
  for (const next of arrived.content.querySelectorAll(`[${OUT_OF_BAND}]`)) {
    const shown = document.getElementById(next.id);
    if (!shown) continue;
    const fragment = next.ownerDocument.createDocumentFragment();
    next.removeAttribute(OUT_OF_BAND);
    fragment.append(next);
    const hasSender = fragment.querySelector(SENDER);
    internals?.morph(shown, fragment, false);
    // Morphing replaces an element whose tag has changed.
    const region = document.getElementById(next.id) ?? shown;
    if (hasSender) htmx.process(region);
    toFocus = region.querySelector<HTMLElement>('[autofocus]') ?? (region.matches('[autofocus]') ? region : toFocus);
  }
  toFocus?.focus();
}

/**
 * Has htmx morph all of a reply's regions in one go. Left alone, it copies each, sends it five events and lays the page
 * out to focus it, which costs a tenth of a click's time.
 */
export function swapTogether(): void {
  htmx.registerExtension('together', {
    init(given: HtmxInternals): void {
      internals = given;
    },
    htmx_after_request(_source: Element, { ctx }: { ctx: { text: string } }): void {
      arrived.innerHTML = ctx.text;
      ctx.text = '';
    },
    // An extension hears of an event before the page's listeners do.
    htmx_after_swap: morphArrived,
  });
}

/** Swaps in the regions of a live update, with the same events as a reply's. */
export function swapIn(html: string): void {
  arrived.innerHTML = html;
  htmx.swap({ text: '', sourceElement: document.body, swap: 'none' });
}
