import { easy } from './easy.js';
import { hard } from './hard.js';
import { medium } from './medium.js';

export const BOTS = { easy, medium, hard };
export type BotName = keyof typeof BOTS;

export function isBotName(name: string): name is BotName {
  return Object.hasOwn(BOTS, name);
}

export const BOT_NAMES: BotName[] = Object.keys(BOTS).filter(isBotName);
