import { escapeUTF8 } from 'entities';
import { childOf, childrenOf, mapElements, type XmlElement } from '../xml.js';
import { UNREADABLE } from './passage.js';
import { latexOf } from './word-equation.js';
import { type Numbering, settingOf } from './word-numbering.js';

function textOf(text: string): string {
  return `<w:t xml:space="preserve">${escapeUTF8(text)}</w:t>`;
}

function holds(element: XmlElement, names: RegExp): boolean {
  return names.test(element.name) || childrenOf(element).some((child) => holds(child, names));
}

function isVivid(colour = ''): boolean {
  const parts = /^(\w\w)(\w\w)(\w\w)$/
    .exec(colour)
    ?.slice(1)
    .map((part) => Number.parseInt(part, 16)) ?? [0];
  return Math.max(...parts) - Math.min(...parts) > 100;
}

function rewritten(node: XmlElement | string, numbering: Numbering): string {
  if (typeof node === 'string') return escapeUTF8(node);
  const { name, startTag } = node;
  if (name === 'oMath' || name === 'oMathPara') return `<w:r>${textOf(`\\(${latexOf(node)}\\)`)}</w:r>`;
  // Word writes each shape twice, and mammoth reads the older form.
  if (name === 'Choice') return '';
  if (/^(?:drawing|pict|object)$/.test(name) && !holds(node, /^(?:blip|imagedata|txbxContent)$/)) {
    return childrenOf(node).some(({ attributes }) => attributes['o:hr']) ? '' : textOf(UNREADABLE);
  }
  const label = name === 'p' ? numbering.labelOf(node) : '';
  if (startTag.endsWith('/>')) return startTag;
  const isColoured =
    name === 'rPr' && (isVivid(settingOf(node, 'color')) || isVivid(childOf(node, 'shd')?.attributes['w:fill']));
  const added = isColoured ? '<w:highlight w:val="yellow"/>' : label && `<w:r>${textOf(label)}</w:r>`;
  const children = node.content.map((child) => rewritten(child, numbering)).join('');
  return `${startTag}${added}${children}</${/^<([^\s>]+)/.exec(startTag)?.[1]}>`;
}

/** A document's body, with what mammoth would silently drop written out: list labels, equations, colours and shapes. */
export function withNothingImplied(xml: string, numbering: Numbering): string {
  return mapElements(xml, 'document', (root) => rewritten(root, numbering)).join('');
}
