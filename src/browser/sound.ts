import { onHtmx } from './events.js';

const HEARD = 'recreo.heard';

/** The last sound, as a reload remembers it. Storage may be switched off. */
function remembered(cue?: string): string | null {
  try {
    if (cue) sessionStorage.setItem(HEARD, cue);
    return sessionStorage.getItem(HEARD);
  } catch {
    return null;
  }
}

/**
 * Safari lets an element play only after a press has started that very element. So one player, started by the first
 * press on the page, takes over from each <audio> that the server sends.
 */
export function playSounds(): void {
  const toggle = document.querySelector<HTMLElement>('[name=sound][data-blocked]');
  if (!toggle) return;
  const label = toggle.textContent;
  const player = new Audio();
  let heard = remembered();
  let isBlocked = false;

  const takeOver = (): void => {
    const sent = document.querySelector<HTMLAudioElement>('#sound audio');
    if (!sent) return;
    const cue = `${location.pathname} ${sent.id}`;
    const isNew = cue !== heard;
    heard = cue;
    remembered(cue);
    // It may have begun by itself before this script ran.
    if (isNew && sent.currentTime > 0) return;
    sent.pause();
    if (!isNew) return;
    player.src = sent.src;
    player.play().catch(({ name }: Error) => {
      if (name !== 'NotAllowedError') return;
      isBlocked = true;
      toggle.textContent = toggle.dataset.blocked ?? label;
    });
  };

  const allow = (event: Event): void => {
    const isOnToggle = event.target === toggle;
    if (isOnToggle && event.type !== 'click') return;
    if (isBlocked || !player.src) player.load();
    if (isBlocked && isOnToggle) event.preventDefault();
    if (isBlocked) toggle.textContent = label;
    isBlocked = false;
  };

  for (const type of ['click', 'keydown']) addEventListener(type, allow, true);
  onHtmx('after:swap', takeOver);
  takeOver();
}
