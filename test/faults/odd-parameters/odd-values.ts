import { fileOf, GIF } from '../../school/banks/editor/support.js';
import { MARKUP } from '../../support/page-checks.js';

export const ODD_PARTS = ['%E0%A4%A', '__proto__', '%00', '..%2F..', '-1', 'x'.repeat(300)];

/** A list is a field that is sent that many times. */
export const ODD_TEXTS = [
  ...['', ' ', '-1', '0', '1', '2', '99', '1e9', '9'.repeat(30), '3,5'],
  ...['Ñandú', '😀', '__proto__', 'constructor', '\u0000', 'a\r\nb', MARKUP, 'x'.repeat(300)],
  [],
  ['1', '1', '0'],
];

export const ODD_FILES = [
  fileOf('empty.csv', ''),
  fileOf('dot.gif', GIF),
  fileOf('cut.gif', GIF.subarray(0, 7)),
  fileOf('cut.xlsx', 'PK\u0003\u0004'),
  fileOf('../Ñ "x".xml', '<quiz><question'),
  fileOf('.txt', [0xff, 0xfe, 0, 0xd8, 0]),
];
