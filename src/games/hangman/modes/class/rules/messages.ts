import { Catalogue } from '../../../../../lib/i18n/catalogue.js';

export const messages = new Catalogue({
  title: { en: 'Hangman', es: 'Ahorcado' },
  blurb: {
    en: 'Everyone gets the same words, each at their own pace.',
    es: 'Toda la clase recibe las mismas palabras, cada cual a su ritmo.',
  },
  noBank: { en: 'The words typed below, or a theme', es: 'Las palabras de abajo, o un tema' },
  words: { en: 'Your words, one a line', es: 'Tus palabras, una por línea' },
  wordsHint: {
    en: 'A hint can follow a semicolon: “volcano; it erupts”. Leave this empty to draw from the bank or the theme.',
    es: 'Tras un punto y coma puedes poner una pista: «volcán; echa lava». Déjalo vacío para sacarlas del banco o del tema.',
  },
  count: { en: 'Words to draw (1 to {most})', es: 'Palabras que se sacan (de 1 a {most})' },
  badCount: { en: 'Type a whole number from 1 to {most}.', es: 'Escribe un número entero de 1 a {most}.' },
  tooManyWords: { en: 'That is {count} words; {most} is the most.', es: 'Son {count} palabras; el máximo es {most}.' },
  badLine: { en: 'Line {line}: {reason}', es: 'Línea {line}: {reason}' },
  hintTooLong: {
    en: 'A hint can have {most} characters at most.',
    es: 'Una pista puede tener {most} caracteres como máximo.',
  },
  wordsAndBank: {
    en: 'You chose a bank and also typed words. Keep one of the two.',
    es: 'Has elegido un banco y también has escrito palabras. Deja solo una de las dos cosas.',
  },
  otherWord: { en: 'That was for another word.', es: 'Eso era para otra palabra.' },
  finishFirst: { en: 'Finish this word first.', es: 'Termina primero esta palabra.' },
  pupilsOnly: { en: 'Only pupils guess.', es: 'Solo adivina la clase.' },

  wordOf: { en: 'Word {number} of {count}', es: 'Palabra {number} de {count}' },
  next: { en: 'Next word', es: 'Siguiente palabra' },
  finish: { en: 'Finish', es: 'Terminar' },
  allDone: { en: 'You have finished!', es: '¡Has terminado!' },
  timeUp: { en: 'That is the end!', es: '¡Se acabó!' },
  youFound: {
    en: 'You found {found} of {count, plural, one {# word} other {# words}}.',
    es: 'Has adivinado {found} de {count, plural, one {# palabra} other {# palabras}}.',
  },
  score: { en: '{found} of {count}', es: '{found} de {count}' },
  progress: { en: 'How the class is doing', es: 'Cómo va la clase' },
  won: { en: 'found', es: 'adivinada' },
  lost: { en: 'missed', es: 'fallada' },
  now: { en: 'guessing', es: 'en juego' },
  later: { en: 'not reached', es: 'sin empezar' },
  theWords: { en: 'The words', es: 'Las palabras' },
  showWords: { en: 'Show me the words', es: 'Ver las palabras' },
  onWord: {
    en: 'word {number}, {left, plural, one {# miss} other {# misses}} left',
    es: 'palabra {number}, {left, plural, one {queda # fallo} other {quedan # fallos}}',
  },
});
