import htmx from 'htmx.org';
import { moveByArrows } from './arrows.js';
import { listenForClicker } from './clicker.js';
import { keepFocus } from './focus.js';
import { enhanceForms } from './forms.js';
import { listenForKeys } from './keys.js';
import { followStream } from './live.js';
import { enhanceModals } from './modal.js';
import { shieldFromRepeatedClicks } from './repeated-clicks.js';
import { dropRepeatedKeys } from './repeated-keys.js';
import { playSounds } from './sound.js';
import { supplySubmitter } from './submitter.js';
import { swapTogether } from './swaps.js';
import { keepTypedMeanwhile } from './typed-meanwhile.js';

// Every page has its own address on the server, and connection.ts keeps its own time limit.
Object.assign(htmx.config, { history: false, includeIndicatorCSS: false, defaultTimeout: 0 });
// No page has data-hx- attributes or parts that a morph must skip, so htmx need not look for them.
Object.assign(htmx.config, { prefix: '', morphSkip: '', morphSkipChildren: '' });
// A live update must not fold a <details> that someone has opened.
Object.assign(htmx.config, { morphIgnore: ['data-htmx-powered', 'open'] });

swapTogether();
supplySubmitter();
followStream();
enhanceForms();
keepTypedMeanwhile();
enhanceModals();
keepFocus();
listenForClicker();
listenForKeys();
moveByArrows();
playSounds();
dropRepeatedKeys();
shieldFromRepeatedClicks();

// Only a browser that got this far can do without the fallback for live updates.
document.documentElement.classList.add('scripts');
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
document.cookie = 'recreo.scripts=1; path=/; max-age=31536000; samesite=lax';
document.querySelector('.fallback')?.remove();
