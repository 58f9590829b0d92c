import { Catalogue } from '../lib/i18n/catalogue.js';

export const messages = new Catalogue({
  paused: { en: 'The game is paused.', es: 'La partida está en pausa.' },
  notYours: { en: 'You are not playing in this game.', es: 'No juegas en esta partida.' },
});
