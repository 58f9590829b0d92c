import { statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { projectPath } from '../../src/lib/project.js';

export const BUDGETS = { page: 14_000, script: 22_000, move: 1500 };

export const gzipped = (text) => gzipSync(text).length;

const assetSizes = new Map();

export function gzippedAsset(url) {
  if (!assetSizes.has(url))
    assetSizes.set(url, statSync(projectPath('dist/public', `${url.replace('/static/', '')}.gz`)).size);
  return assetSizes.get(url);
}

/** One walk costs less than a selector for each check. */
function elementsIn(parent, found = []) {
  for (const child of parent.children) {
    found.push(child);
    elementsIn(child, found);
  }
  return found;
}

/** Lynx sends a control only with the form around it, and only to that form's own address. A preview sends nothing. */
function isDeadInLynx(element) {
  if (!['button', 'input', 'select', 'textarea'].includes(element.rawTagName)) return false;
  if (Object.keys(element.attributes).some((name) => name.startsWith('form'))) return true;
  const sends =
    element.rawTagName === 'button' ? element.getAttribute('type') !== 'button' : element.hasAttribute('name');
  return sends && !element.hasAttribute('disabled') && !element.closest('form,.rehearsal');
}

/** What every page owes, checked on each one that any test opens. */
export function checkPage(url, html, document) {
  const elements = elementsIn(document);
  const tagged = (name) => elements.filter(({ rawTagName }) => rawTagName === name);
  const sheets = tagged('link').filter((link) => link.getAttribute('rel') === 'stylesheet');
  const room = sheets.reduce((left, sheet) => left - gzippedAsset(sheet.getAttribute('href')), BUDGETS.page);
  // A page that fits as it is fits gzipped too.
  if (Buffer.byteLength(html) > room)
    expect(gzipped(html), `${url}: gzipped HTML, in what its CSS leaves`).toBeLessThanOrEqual(room);
  const ids = elements.map(({ id }) => id).filter(Boolean);
  expect(ids.length - new Set(ids).size, `${url}: repeated ids`).toBe(0);
  expect(tagged('h1').length, `${url}: h1`).toBe(1);
  expect(tagged('body')[0].text, `${url}: a missing value`).not.toMatch(/undefined|NaN|\[object /);
  expect(elements.filter(isDeadInLynx).map(String), `${url}: controls that a text browser cannot send`).toEqual([]);
  expect(ids.includes('typed'), `${url}: typed text became markup`).toBe(false);
}

/** Text to type that `checkPage` catches if it is ever printed as markup. It is short enough for a name. */
export const MARKUP = '"><i id=typed>x';
