import { Catalogue } from '../../lib/i18n/catalogue.js';

export const messages = new Catalogue({
  outOfRange: {
    en: 'Type a whole number from {least, number} to {most, number}.',
    es: 'Escribe un número entero de {least, number} a {most, number}.',
  },
  notAnOption: { en: 'Choose one of: {options}.', es: 'Elige entre: {options}.' },
  on: { en: 'On', es: 'Sí' },
  off: { en: 'Off', es: 'No' },
  freePlay: { en: 'Play outside a room', es: 'Jugar fuera de una sala' },
  keepDays: {
    en: 'Days to keep a game after its last move',
    es: 'Días que se guarda una partida tras su última jugada',
  },
});
