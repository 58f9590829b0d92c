import { isIPv4 } from 'node:net';
import { Refusal } from '../../lib/refusal.js';
import { isLoopback, reachableHosts } from '../../web/http/addresses.js';
import { messages } from './messages.js';
import type { Setting } from './setting.js';

const KEY = 'address';
const HOST_NAME: RegExp = /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/;

/** A bare IP address is refused while this computer lacks it, so a choice made at school lapses at home. */
function read(typed: string): string | Refusal {
  const text = typed.trim();
  if (text === '' || text.toLowerCase() === 'auto') return '';
  if (isIPv4(text)) {
    return reachableHosts().includes(text) ? text : new Refusal(messages.say('notOurAddress', { address: text }), KEY);
  }
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  // The projector's address ends in /join, and may be copied whole.
  const isWholeSite = url !== null && url.href.replace(/(join\/?)?$/, '') === `${url.origin}/`;
  const isUsable = isWholeSite && /^https?:$/.test(url.protocol) && HOST_NAME.test(url.hostname);
  return isUsable && url.hostname.length <= 253 && !isLoopback(url.hostname) && !/^[\d.]+$/.test(text)
    ? url.origin
    : new Refusal(messages.say('notAnAddress'), KEY);
}

/** What pupils are told to type: '' to let Recreo choose, one of this computer's IP addresses, or a public origin. */
export const ADDRESS: Setting<string> = {
  key: KEY,
  label: messages.say('address'),
  hint: messages.say('addressHint'),
  fallback: '',
  options: null,
  read,
};
