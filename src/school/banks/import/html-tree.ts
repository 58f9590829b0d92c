import { Parser } from 'htmlparser2';
import { refusals } from './messages.js';
import { FileRefusal } from './report.js';

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  children: (Tag | string)[];
}

/** The parser's work for each tag grows with the number of open ones. */
const DEEPEST_HTML = 200;

const NAMES: RegExp = new RegExp(
  `^(?:${[
    'a|abbr|address|article|aside|audio|b|bdi|bdo|big|blockquote|body|br|button|canvas|caption|center|cite|code|col',
    'colgroup|dd|del|details|dfn|div|dl|dt|em|embed|fieldset|figcaption|figure|font|footer|form|h[1-6]|head|header|hr',
    'html|i|iframe|img|input|ins|kbd|label|legend|li|link|main|mark|meta|nobr|noscript|object|ol|p|pre|q|s|samp|script',
    'section|small|source|span|strike|strong|style|sub|summary|sup|svg|table|tbody|td|tfoot|th|thead|title|tr|tt|u|ul',
    'var|video|wbr|xml|math|m[inos]|mrow|mfrac|msqrt|mroot|msu[bp]|msubsup|munder|mover|munderover|mtable|mt[rd]|mtext',
    'mspace|mstyle|mfenced|menclose|mpadded|mphantom|mmultiscripts|mprescripts|none|mlongdiv|mstack|ms(?:row|group|line|carry|carries)|merror|semantics|annotation|[a-z]\\w*:\\w+',
  ].join('|')})$`,
  'i',
);
const LONGEST_SEARCH = 4000;
const ATTRIBUTES: RegExp = /^\s*(?:(?:controls|nowrap|border|hidden|reversed)\s*)*$|^\s[\w\s:-]*=\s*["'\w#@]/i;

/** The length of the tag that starts at `at`, or 0 if what stands there is only text, such as `a<b` or `List<String>`. */
function tagLength(html: string, at: number): number {
  const end = html.indexOf('<', at + 1);
  const upToNext = html.slice(at, end < 0 ? undefined : end);
  const [, name = '', rest = ''] = /^<\/?([a-z][\w:-]*)((?:\s[^>]*?)?)\/?(?:>|$)/i.exec(upToNext) ?? [];
  const isQuoted = /^\s[\w\s:-]*=\s*"/.test(rest);
  if (!isQuoted) return NAMES.test(name) && upToNext.includes('>') && ATTRIBUTES.test(rest) ? 1 : 0;
  // A quoted value may itself hold < and >.
  return /^<[\w:-]+(?:\s+[\w:-]+(?:="[^"]*")?)+\s*\/?>/.exec(html.slice(at, at + LONGEST_SEARCH))?.[0].length ?? 1;
}

/** Teachers type `a<b` as it is, and a parser would drop all that follows as an unfinished tag. */
export function withStrayBracketsEscaped(html: string): string {
  let tagEnd = 0;
  return html.replace(/<(?!!--|!\[|!doctype)/gi, (bracket, at: number) => {
    if (at < tagEnd) return '&lt;';
    tagEnd = at + tagLength(html, at);
    return tagEnd > at ? bracket : '&lt;';
  });
}

export function parseHtml(html: string): Tag {
  const root: Tag = { name: 'body', attributes: {}, children: [] };
  const open = [root];
  const parser = new Parser({
    onopentag(name: string, attributes: Record<string, string>): void {
      const tag: Tag = { name, attributes, children: [] };
      open.at(-1)?.children.push(tag);
      if (open.push(tag) > DEEPEST_HTML) throw new FileRefusal(refusals.say('endlessXml'));
    },
    ontext(text: string): void {
      const siblings = open.at(-1)?.children ?? [];
      const last = siblings.at(-1);
      if (typeof last === 'string') siblings[siblings.length - 1] = last + text;
      else siblings.push(text);
    },
    onclosetag(): void {
      open.pop();
    },
  });
  parser.end(html);
  return root;
}

export function tagsIn({ children }: Tag): Tag[] {
  return children.filter((child) => typeof child !== 'string');
}

export function textIn({ children }: Tag): string {
  return children.map((child) => (typeof child === 'string' ? child : textIn(child))).join('');
}

/** The value of one property of its `style`, in lower case. */
export function styleOf({ attributes }: Tag, property: string): string {
  const rules = (attributes.style ?? '').toLowerCase().split(';');
  const rule = rules.findLast((written) => written.split(':')[0]?.trim() === property) ?? '';
  return rule.slice(rule.indexOf(':') + 1).trim();
}
