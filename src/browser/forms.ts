import { fetchUntilAnswered } from './connection.js';
import { onHtmx } from './events.js';
import { STEPPER } from './last-press.js';

/** A pressed button is dimmed only after this long. Any sooner it would flicker, and slow an old computer. */
const LATE_MS = 200;

/** Fields that mean nothing for some banks, such as levels, name the banks that they are for. */
function showFieldsOfChosenBank(): void {
  for (const field of document.querySelectorAll<HTMLElement>('[data-for-banks]')) {
    const bank = field.closest('form')?.querySelector<HTMLSelectElement>('[name=bank]')?.value ?? '';
    field.hidden = !field.dataset.forBanks?.split(' ').includes(bank);
  }
}

export function enhanceForms(): void {
  showFieldsOfChosenBank();
  document.addEventListener('change', showFieldsOfChosenBank);
  let lateTimer: number | undefined;
  onHtmx('before:request', (context) => {
    context.fetch = fetchUntilAnswered;
    // A step that waited in the queue goes on from where the step before it has led.
    const { sourceElement: source, request } = context;
    if (source.matches(STEPPER)) request.action = source.getAttribute('hx-get') ?? request.action;
    document.querySelector('#notice p')?.remove();
    lateTimer = setTimeout(() => request.submitter?.setAttribute('data-sent', ''), LATE_MS);
  });
  onHtmx('finally:request', ({ request }) => {
    clearTimeout(lateTimer);
    request.submitter?.removeAttribute('data-sent');
  });
  onHtmx('after:swap', ({ request, response }) => {
    // The address bar follows a link to another view of the match, so that a reload shows that view again.
    if (request?.method === 'GET' && response?.headers.has('Recreo-Revision')) {
      history.replaceState(null, '', request.action);
    }
    const newPath = response?.headers.get('Recreo-Path');
    if (newPath) history.replaceState(null, '', newPath);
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
