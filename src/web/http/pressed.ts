import type { Visit } from './visit.js';

/**
 * Whether a button or a link has just brought this page. Browsers say so only over HTTPS, so it is worked out. A page
 * that refreshes itself, and a link that steps through a replay or a list, stay at the same path and do not count.
 */
export function wasPressed({ request, followsForm }: Visit): boolean {
  if (followsForm || request.method === 'POST') return true;
  const referrer = URL.parse(request.get('Referer') ?? '');
  return referrer?.host === request.host && referrer.pathname !== request.originalUrl.split('?')[0];
}
