import type { Visit } from '../../../web/http/visit.js';
import { pageOf } from '../../../web/render/paging.js';
import { type Reading, reasonIn } from '../import/reading.js';
import type { Remarks } from './views.js';

const GROUPS_AT_A_GLANCE = 8;
const LINES_AT_A_GLANCE = 12;
const REMARKS_A_PAGE = 40;

type Row = Remarks['rows'][number];

/** Remarks that say the same become one, in the place of the first. */
function grouped(rows: Row[]): Row[] {
  const groups = new Map<string, Row>();
  for (const row of rows) {
    const group = groups.get(row.reason) ?? { ...row, lines: [], count: 0, hasMoreLines: false };
    const newLines = row.lines.filter((line) => !group.lines.includes(line));
    if (group.lines.length < LINES_AT_A_GLANCE) group.lines.push(...newLines);
    else group.hasMoreLines ||= newLines.length > 0;
    group.count += 1;
    groups.set(row.reason, group);
  }
  return [...groups.values()];
}

/** A list in groups, with a way to all of it; or a page of it, one by one, when it is the one asked for. */
export function remarksOf({ query, language }: Visit, reading: Reading, kind: Remarks['kind']): Remarks {
  const remarks: (Reading['notes'][number] & { excerpt?: string })[] = reading[kind];
  const all = remarks
    .toSorted((one, other) => one.line - other.line)
    .map(({ line, excerpt = '', reason }) => ({
      lines: [line],
      count: 1,
      hasMoreLines: false,
      excerpt,
      reason: reasonIn(reason, language),
    }));
  const page = query.text('show') === kind ? pageOf(all, REMARKS_A_PAGE, query, `show=${kind}`) : null;
  const rows = page?.items ?? grouped(all).slice(0, GROUPS_AT_A_GLANCE);
  return { kind, count: all.length, rows, pager: page?.pager ?? null, hasMore: !page && rows.length < all.length };
}
