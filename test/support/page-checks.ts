import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { projectPath } from '../../src/lib/project.js';

export const BUDGETS = { page: 14_000, script: 22_000, move: 1500 };

export const gzipped = (text) => gzipSync(text).length;

export function gzippedAsset(url) {
  return readFileSync(projectPath('dist/public', `${url.replace('/static/', '')}.gzip`)).length;
}

/** What every page owes, checked on each one that any test opens. */
export function checkPage(url, html, document) {
  const sheets = document.querySelectorAll('link[rel=stylesheet]').map((link) => link.getAttribute('href'));
  const bytes = sheets.reduce((sum, sheet) => sum + gzippedAsset(sheet), gzipped(html));
  expect(bytes, `${url}: gzipped HTML and CSS`).toBeLessThanOrEqual(BUDGETS.page);
  const ids = document.querySelectorAll('[id]').map((element) => element.id);
  expect(ids.length - new Set(ids).size, `${url}: repeated ids`).toBe(0);
  expect(document.querySelectorAll('h1').length, `${url}: h1`).toBe(1);
  expect(document.querySelector('body').text, `${url}: a missing value`).not.toMatch(/undefined|NaN|\[object /);
  expect(document.querySelector('#typed'), `${url}: typed text became markup`).toBeNull();
}

/** Text to type that `checkPage` catches if it is ever printed as markup. It is short enough for a name. */
export const MARKUP = '"><i id=typed>x';
