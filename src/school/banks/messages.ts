import { Catalogue } from '../../lib/i18n/catalogue.js';

export const messages = new Catalogue({
  spanishBank: { en: 'General knowledge, in Spanish', es: 'Cultura general, en español' },
  englishBank: { en: 'General knowledge, in English', es: 'Cultura general, en inglés' },
  bankFull: {
    en: 'A bank holds up to {most, number} questions, and this one has room for {room, number} more.',
    es: 'Un banco admite hasta {most, number} preguntas, y en este caben {room, number} más.',
  },
  tooManyBanks: {
    en: 'You have {most} banks, which is the most. Delete one first.',
    es: 'Tienes {most} bancos, que es el máximo. Elimina alguno antes.',
  },
  unknownBank: {
    en: 'That bank is no longer on offer. Choose another.',
    es: 'Ese banco ya no está disponible. Elige otro.',
  },
  wordMissing: { en: 'Type a word with at least one letter.', es: 'Escribe una palabra con al menos una letra.' },
  wordTooLong: {
    en: 'That has {length} characters; {most} is the most.',
    es: 'Tiene {length} caracteres; el máximo es {most}.',
  },
  wordUnguessable: {
    en: 'There is no key for “{letter}”, so nobody could guess it.',
    es: 'No hay tecla para «{letter}», así que nadie podría adivinarla.',
  },
  wordNeedsSpanish: {
    en: 'The English keys have no Ñ. Switch to Español to play this word.',
    es: 'Las teclas del inglés no tienen Ñ. Cambia a español para jugar esta palabra.',
  },
  wordHasBlank: {
    en: 'Leave out “_”: it stands for a hidden letter.',
    es: 'Quita el «_»: es el signo de una letra oculta.',
  },
});
