import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { importEntries } from './messages-import.js';
import { questionEntries } from './messages-question.js';

export const messages = new Catalogue({
  ...importEntries,
  ...questionEntries,

  banks: { en: 'Banks', es: 'Bancos' },
  yourBanks: { en: 'Your banks', es: 'Tus bancos' },
  emptyBank: {
    en: 'Or write your own, in an empty bank called',
    es: 'O escribe las tuyas, en un banco vacío llamado',
  },
  create: { en: 'Create the bank', es: 'Crear el banco' },
  badName: { en: 'Type a name of up to {most} characters.', es: 'Escribe un nombre de hasta {most} caracteres.' },
  private: { en: 'Private', es: 'Privado' },
  offered: { en: 'On offer to the site', es: 'Ofrecido a todo el sitio' },
  questionCount: {
    en: '{count, plural, one {# question} other {# questions}}',
    es: '{count, plural, one {# pregunta} other {# preguntas}}',
  },
  cardCount: { en: '{count, number} for 50x15 and Trivial', es: '{count, number} para 50x15 y Trivial' },
  wordCount: { en: '{count, number} for hangman', es: '{count, number} para el ahorcado' },
  unplayableCount: {
    en: '{count, plural, one {# short answer that hangman cannot play} other {# short answers that hangman cannot play}}',
    es: '{count, plural, one {# respuesta corta que el ahorcado no puede usar} other {# respuestas cortas que el ahorcado no puede usar}}',
  },

  imported: {
    en: '{count, plural, one {# question imported.} other {# questions imported.}}',
    es: '{count, plural, one {# pregunta importada.} other {# preguntas importadas.}}',
  },
  changed: {
    en: '{count, plural, one {# question changed.} other {# questions changed.}}',
    es: '{count, plural, one {# pregunta modificada.} other {# preguntas modificadas.}}',
  },
  copied: { en: 'This is your new copy.', es: 'Esta es tu nueva copia.' },
  saved: { en: 'Question saved.', es: 'Pregunta guardada.' },
  deleted: { en: 'Question deleted.', es: 'Pregunta eliminada.' },

  inRoom: { en: 'Play it with your class', es: 'Juega con tu clase' },
  inRoomText: {
    en: 'Open a room, choose a game and pick this bank. It can stay private.',
    es: 'Abre una sala, elige un juego y escoge este banco. Puede seguir siendo privado.',
  },
  toRooms: { en: 'Play in a room', es: 'Jugar en una sala' },
  onSite: { en: 'Let anyone play it', es: 'Deja que cualquiera juegue' },
  offerText: {
    en: 'Offer it, and it appears in each game’s set-up for everyone on this site.',
    es: 'Si lo ofreces, aparece al preparar cada juego para todo el que use este sitio.',
  },
  offer: { en: 'Offer to the site', es: 'Ofrecer a todo el sitio' },
  withdraw: { en: 'Make it private again', es: 'Volver a hacerlo privado' },
  noGames: {
    en: 'No game that suits it can be played outside a room now. Other teachers can choose it in theirs.',
    es: 'Ahora no hay ningún juego para él fuera de las salas. Otros docentes pueden elegirlo en las suyas.',
  },
  millionaire: { en: '50x15', es: '50x15' },
  trivia: { en: 'Trivial', es: 'Trivial' },
  hangman: { en: 'Hangman', es: 'Ahorcado' },

  questions: { en: 'Questions', es: 'Preguntas' },
  add: { en: 'Add:', es: 'Añadir:' },
  choice: { en: 'Multiple choice', es: 'Opción múltiple' },
  'true-false': { en: 'True or false', es: 'Verdadero o falso' },
  'short-answer': { en: 'Word for hangman', es: 'Palabra para el ahorcado' },
  fromFile: { en: 'From a file', es: 'Desde un archivo' },
  noQuestions: { en: 'This bank has no questions yet.', es: 'Este banco aún no tiene preguntas.' },
  searchFor: {
    en: 'Search the questions, answers and categories',
    es: 'Buscar en preguntas, respuestas y categorías',
  },
  search: { en: 'Search', es: 'Buscar' },
  found: {
    en: '{count, plural, one {# question found.} other {# questions found.}}',
    es: '{count, plural, one {# pregunta encontrada.} other {# preguntas encontradas.}}',
  },
  showAll: { en: 'Show all', es: 'Mostrar todas' },
  tick: { en: 'Tick question {number}', es: 'Marcar la pregunta {number}' },
  edit: { en: 'Edit', es: 'Editar' },
  editNumber: { en: 'Edit question {number}', es: 'Editar la pregunta {number}' },
  changeMany: { en: 'Change many at once', es: 'Cambiar varias a la vez' },
  ticked: { en: 'The ticked ones', es: 'Las marcadas' },
  allFound: { en: 'All that were found ({count, number})', es: 'Todas las encontradas ({count, number})' },
  allInBank: { en: 'The whole bank ({count, number})', es: 'Todo el banco ({count, number})' },
  categoryOrNone: { en: 'Category (empty for none)', es: 'Categoría (vacía para quitarla)' },
  setCategory: { en: 'Set category', es: 'Poner categoría' },
  setLevel: { en: 'Set level', es: 'Poner nivel' },
  noneChosen: {
    en: 'Tick some questions first, or choose them all.',
    es: 'Marca antes alguna pregunta, o elígelas todas.',
  },

  manage: { en: 'Rename, copy, export or delete', es: 'Cambiar el nombre, copiar, exportar o eliminar' },
  name: { en: 'Name', es: 'Nombre' },
  rename: { en: 'Rename', es: 'Cambiar el nombre' },
  copy: { en: 'Make a copy', es: 'Hacer una copia' },
  copyName: { en: 'Copy of {name}', es: 'Copia de {name}' },
  exportCsv: { en: 'Export as a spreadsheet (CSV)', es: 'Exportar como hoja de cálculo (CSV)' },
  exportGift: { en: 'Export for Moodle (GIFT)', es: 'Exportar para Moodle (GIFT)' },
  exportHint: { en: 'An export holds no pictures.', es: 'La exportación no incluye las imágenes.' },
  deleteBank: { en: 'Delete the bank', es: 'Eliminar el banco' },
  deleteHint: {
    en: 'This cannot be undone. Games under way go on.',
    es: 'No se puede deshacer. Las partidas en curso continúan.',
  },
});
