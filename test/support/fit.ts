import { expect, vi } from 'vitest';

/** What a browser leaves of a school's 768-pixel screen. */
const LAPTOP = { width: 1024, height: 625 };
const PROJECTORS = [
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
];
const PHONE = { width: 360, height: 640 };
/** The width that WCAG asks a page to reflow to. */
const NARROWEST = { width: 320, height: 640 };

/** Runs in the page. The notice of a page without scripts is no part of the game, so it may be below the fold. */
function measure() {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  const controls = document.querySelectorAll('main :is(a, button, input, select, summary):not(.fallback *, :disabled)');
  const places = [...document.querySelectorAll('#podium li')];
  const top = (element) => element.getBoundingClientRect().top;
  return {
    across: scrollWidth - clientWidth,
    down: scrollHeight - clientHeight,
    belowTheFold: [...controls]
      .filter((control) => control.getBoundingClientRect().bottom > clientHeight)
      .map((control) => control.outerHTML.slice(0, 120)),
    isPodiumInOrder: places.slice(1).every((place, index) => top(place) > top(places[index])),
  };
}

/** A page that follows a game or a room has a revision. The teacher's room page has one too, but is not played on. */
async function isPlayScreen(page) {
  return (await page.getAttribute('body', 'data-revision')) !== '0' && !/^\/teacher/.test(new URL(page.url()).pathname);
}

/**
 * Holds a screen to the sizes of a school. A play screen shows every control on a laptop, or on both projectors if it
 * is the projector's, and any other page fits 1024x768. Only a page that `scrolls` may have more below, and none
 * scrolls sideways on a phone. `onSize` is called at each size, with a name for it.
 */
export async function expectToFit(page, name, { scrolls, onSize }) {
  const viewport = page.viewportSize();
  const at = async (size) => {
    const label = `${name}-${size.width}x${size.height}`;
    await page.setViewportSize(size);
    const look = async () => {
      await page.waitForLoadState();
      await onSize(label);
      return { label, ...(await page.evaluate(measure)) };
    };
    // A page without scripts may reload in the middle of being measured.
    return vi.waitFor(look, { timeout: 30_000 });
  };
  const isPlayed = await isPlayScreen(page);
  const playSizes = page.url().includes('/projector') ? PROJECTORS : [LAPTOP];
  for (const size of isPlayed ? playSizes : [viewport]) {
    const { label, across, down, belowTheFold } = await at(size);
    expect.soft(across, `${label}: pixels too wide`).toBe(0);
    if (isPlayed) expect.soft(belowTheFold, `${label}: controls below the fold`).toEqual([]);
    if (!scrolls && page.scripts) expect.soft(down, `${label}: pixels too tall`).toBe(0);
  }
  for (const size of isPlayed ? [PHONE, NARROWEST] : [NARROWEST]) {
    const { label, across, isPodiumInOrder } = await at(size);
    expect.soft(across, `${label}: pixels too wide`).toBe(0);
    expect.soft(isPodiumInOrder, `${label}: the winner comes first`).toBe(true);
  }
  await page.setViewportSize(viewport);
}
