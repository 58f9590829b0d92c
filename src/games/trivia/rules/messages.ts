import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { MENU } from './messages-menu.js';
import { PLAY } from './messages-play.js';

export const messages = new Catalogue({ ...MENU, ...PLAY });
