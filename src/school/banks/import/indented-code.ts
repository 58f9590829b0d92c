import { type Element, isBlock, leavesOf, type Node } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';

const INDENTED: RegExp = /^(?: ?\u00a0\s| \u00a0|\t| {2})\s*\S/;
const OPENS_BLOCK: RegExp =
  /\{$|^(?:if|elif|else|for|while|def|class|try|except|with)\b.*[:)]$|^(?:else|try):?$|^(?:si|para|mientras)\b.*\b(?:entonces|hacer)$/i;
const STATEMENT: RegExp =
  /[;{}]$|^[\w.[\], ]{1,40}[-+*/]?=|^[\w.]+\(.*\)$|^(?:import|from|return|#include|fin\w*|end\w*)\b/i;

/** Puts each run of text between blocks into a paragraph of its own. */
export function inParagraphs(nodes: Node[]): Element[] {
  const blocks: Element[] = [];
  let run: Element | undefined;
  for (const node of nodes) {
    if (isBlock(node)) {
      blocks.push(node);
      run = undefined;
    } else if (run) run.children.push(node);
    else if (typeof node !== 'string' || node.trim() !== '') {
      run = { type: 'paragraph', children: [node] };
      blocks.push(run);
    }
  }
  return blocks;
}

interface Line {
  text: string;
  block: Element;
  isCode: boolean;
}

function linesOf(block: Element): Line[] {
  const isText = block.type === 'paragraph' && leavesOf([block]).every((leaf) => typeof leaf === 'string');
  if (!isText) return [{ text: '.', block, isCode: false }];
  const isMarked = block.children.every((child) => (typeof child === 'string' ? !child.trim() : child.type === 'code'));
  return plainText(block.children)
    .split('\n')
    .map((text) => ({
      text,
      block,
      isCode: isMarked || !text.trim() || [OPENS_BLOCK, STATEMENT].some((is) => is.test(text.trim().slice(-200))),
    }));
}

/**
 * A program typed as ordinary lines becomes a listing, since text keeps no indentation and a program's meaning can
 * hang on it. It is known by an indented line below one that opens a block.
 */
export function withIndentedCode(nodes: Node[]): Node[] {
  const lines = inParagraphs(nodes).flatMap(linesOf);
  const inner = lines.findIndex(
    ({ text }, index) => INDENTED.test(text) && OPENS_BLOCK.test(lines[index - 1]?.text.trim().slice(-200) ?? ''),
  );
  if (inner < 0) return nodes;
  const isProse = ({ text, isCode }: Line): boolean => !isCode && !INDENTED.test(text);
  const start = lines.slice(0, inner).findLastIndex(isProse) + 1;
  const after = lines.findIndex((line, index) => index > inner && isProse(line));
  const code = lines.slice(start, after < 0 ? undefined : after);
  const cut = new Set(code.map(({ block }) => block));
  const blocksOf = (others: Line[]): Element[] => [
    ...new Set(
      others.map(({ text, block }): Element => (cut.has(block) ? { type: 'paragraph', children: [text] } : block)),
    ),
  ];
  return [
    ...blocksOf(lines.slice(0, start)),
    { type: 'listing', children: [code.map(({ text }) => text).join('\n')] },
    ...blocksOf(lines.slice(start + code.length)),
  ];
}
