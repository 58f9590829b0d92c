import { Html } from './html.js';

const MARK = '\u0001';
const ROOT_ID: RegExp = /^<[a-z][^>]*? id="([^"]+)"/;
const AFTER_TAG_NAME: RegExp = /[^<a-z0-9]/;
const TABLE_PART: RegExp = /^<t(?:[dhr]|head|body|foot) /;

/** An element that can be swapped alone. Its markup has placeholders for inner regions, so each is compared apart. */
export interface Region {
  id: string;
  markup: string;
  inner: Region[];
  placeholder: Html;
}

/** A region's own markup in pieces. Every second piece is the id of the inner region that goes there. */
function partsOf(markup: string): string[] {
  return markup.split(MARK);
}

/** How markup is written out: as it is, or encoded for a live update. */
export interface Spelling {
  partsOf(markup: string): string[];
  outOfBand: string;
}

export const AS_HTML: Spelling = { partsOf, outOfBand: ' hx-swap-oob="outerMorph"' };

function whole({ markup, inner }: Region, spelling: Spelling, attribute = ''): string {
  const parts = spelling.partsOf(markup);
  let filled = parts[0] ?? '';
  if (attribute) {
    const afterName = filled.search(AFTER_TAG_NAME);
    filled = filled.slice(0, afterName) + attribute + filled.slice(afterName);
  }
  for (let index = 1; index < parts.length; index += 2) {
    // Regions are nearly always printed in the order in which they were rendered.
    const inOrder = inner[index >> 1];
    const region = inOrder?.id === parts[index] ? inOrder : inner.find(({ id }) => id === parts[index]);
    if (!region) throw new Error(`The region ${parts[index]} was rendered outside the one that prints it`);
    filled += whole(region, spelling) + parts[index + 1];
  }
  return filled;
}

/** An out-of-band swap. Morphing keeps the focus, typed text and running animations. */
function swap(region: Region, spelling: Spelling): string {
  const markup = whole(region, spelling, spelling.outOfBand);
  // Browsers drop the tags of a row or a cell that stands outside a table.
  return TABLE_PART.test(region.markup) ? `<table>${markup}</table>` : markup;
}

function swapsBetween(shown: Region | undefined, next: Region, spelling: Spelling): string {
  if (shown === next) return '';
  if (shown?.markup !== next.markup) return swap(next, spelling);
  return next.inner.reduce((swaps, region, index) => swaps + swapsBetween(shown.inner[index], region, spelling), '');
}

function search(regions: Region[], id: string): Region | undefined {
  let found = regions.find((region) => region.id === id);
  for (const { inner } of regions) found ??= inner.length > 0 ? search(inner, id) : undefined;
  return found;
}

/** A rendered screen, as a tree of regions. An id that it lacks gives no markup. */
export class Regions {
  /** The regions that are not inside another yet. Once the screen is rendered, they are its top level. */
  readonly #outermost: Region[] = [];

  /** Makes a region of what `render` returns. The regions that it adds meanwhile go inside the new one. */
  capture(render: () => string): Region {
    const before = this.#outermost.length;
    const markup = render();
    const id = ROOT_ID.exec(markup)?.[1];
    if (!id) throw new Error(`A region needs a root element with an id: ${markup.slice(0, 80)}`);
    return { id, markup, inner: this.#outermost.splice(before), placeholder: new Html(MARK + id + MARK) };
  }

  add(region: Region): Html {
    this.#outermost.push(region);
    return region.placeholder;
  }

  addAllOf(other: Regions): void {
    this.#outermost.push(...other.#outermost);
  }

  whole(id: string): string {
    const region = search(this.#outermost, id);
    return region ? whole(region, AS_HTML) : '';
  }

  swap(id: string): string {
    const region = search(this.#outermost, id);
    return region ? swap(region, AS_HTML) : '';
  }

  /** The smallest swaps that turn the top-level region `id` of `shown` into this one's. */
  swapsFrom(shown: Regions | null, id: string, spelling: Spelling = AS_HTML): string {
    const next = this.#top(id);
    return next ? swapsBetween(shown ? shown.#top(id) : undefined, next, spelling) : '';
  }

  #top(id: string): Region | undefined {
    return this.#outermost.find((region) => region.id === id);
  }
}
