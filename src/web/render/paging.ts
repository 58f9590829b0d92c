import type { Form } from '../../lib/form.js';
import type { Pager } from './views.js';

/** The page of a list that the query asks for, or the nearest one. */
export function pageOf<T>(all: T[], size: number, query: Form, path: string): { items: T[]; pager: Pager } {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(query.wholeNumber('page', 1) ?? 1, pages);
  return { items: all.slice((page - 1) * size, page * size), pager: { path, page, pages } };
}
