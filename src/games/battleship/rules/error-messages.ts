import { Catalogue } from '../../../lib/i18n/catalogue.js';

export const messages = new Catalogue({
  badSize: {
    en: 'the size must be a whole number from {least} to {most}',
    es: 'el tamaño debe ser un número entero de {least} a {most}',
  },
  outside: { en: '{point} is outside the board', es: '{point} está fuera del tablero' },
  occupied: { en: '{point} is occupied by another craft', es: '{point} está ocupada por otra nave' },
  adjacent: {
    en: 'the craft would be adjacent to another at {point}',
    es: 'la nave quedaría pegada a otra en {point}',
  },
  offBoard: { en: 'the shot at {point} is off the board', es: 'el disparo a {point} cae fuera del tablero' },
  notStarted: { en: 'the game has not started', es: 'la partida no ha empezado' },
  unknownCommand: {
    en: 'unknown command "{word}"; use one of {known}',
    es: 'orden desconocida "{word}"; usa una de estas: {known}',
  },
  unknownCraft: {
    en: 'unknown craft "{word}"; use one of {known}',
    es: 'nave desconocida "{word}"; usa una de estas: {known}',
  },
  unknownOrientation: {
    en: 'unknown orientation "{word}"; use one of {known}',
    es: 'orientación desconocida "{word}"; usa una de estas: {known}',
  },
  unknownSource: {
    en: '"{word}" is not a 64-bit seed, a bot ({known}) or a file, whose path needs a dot or a slash',
    es: '"{word}" no es una semilla de 64 bits, un bot ({known}) ni un archivo, cuya ruta lleva un punto o una barra',
  },
  tooFewWords: { en: 'too few words; write "{usage}"', es: 'faltan palabras; escribe "{usage}"' },
  tooManyWords: { en: 'too many words; write "{usage}"', es: 'sobran palabras; escribe "{usage}"' },
  notAnInteger: { en: '"{word}" is not an integer', es: '"{word}" no es un número entero' },
  wrongCoordinates: {
    en: 'a {dimensions}D board needs {dimensions} coordinates, not {given}',
    es: 'un tablero {dimensions}D necesita {dimensions} coordenadas, no {given}',
  },
  onlyAfterEndput: { en: '"{word}" can only come after "endput"', es: '"{word}" solo puede ir después de "endput"' },
  notAfterEndput: { en: '"{word}" cannot come after "endput"', es: '"{word}" no puede ir después de "endput"' },
  inFile: { en: '{file}, line {line}: {cause}', es: '{file}, línea {line}: {cause}' },
  gifTooLarge: {
    en: 'the GIF would be {width} by {height} pixels; for this board use --square {most} or less',
    es: 'el GIF mediría {width} por {height} píxeles; para este tablero usa --square {most} o menos',
  },
});
