import { fetchUntilAnswered } from './connection.js';
import { onHtmx } from './events.js';

/** A pressed button is dimmed only after this long. Any sooner it would flicker, and slow an old computer. */
const LATE_MS = 200;

export function enhanceForms(): void {
  let lateTimer: number | undefined;
  onHtmx('before:request', (context) => {
    context.fetch = fetchUntilAnswered;
    document.querySelector('#notice p')?.remove();
    lateTimer = setTimeout(() => context.request.submitter?.setAttribute('data-sent', ''), LATE_MS);
  });
  onHtmx('finally:request', ({ request }) => {
    clearTimeout(lateTimer);
    request.submitter?.removeAttribute('data-sent');
  });
  onHtmx('after:swap', ({ sourceElement, request, response }) => {
    // Morphing keeps typed text, which is only wanted until the form is accepted.
    if (sourceElement instanceof HTMLFormElement && response?.status === 200) sourceElement.reset();
    // The address bar follows a link to another view of the match, so that a reload shows that view again.
    if (request?.method === 'GET' && response?.headers.has('Recreo-Revision')) {
      history.replaceState(null, '', request.action);
    }
  });
  document.addEventListener('change', ({ target }: Event): void => {
    if (target instanceof HTMLElement) document.getElementById(target.dataset.submitsWith ?? '')?.click();
  });
  document.addEventListener('click', ({ target }: MouseEvent): void => {
    if (!(target instanceof Element)) return;
    target.closest('#notice p')?.remove();
    if (target.closest('[data-print]')) print();
  });
}
