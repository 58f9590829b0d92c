import { Catalogue, type Phrase } from '../../../lib/i18n/catalogue.js';
import type { Question } from '../../../quiz/question.js';
import type { Format, KeyMeaning, Role } from './reading.js';

export const labels = new Catalogue({
  gift: { en: 'GIFT (Moodle)', es: 'GIFT (Moodle)' },
  aiken: { en: 'Aiken', es: 'Aiken' },
  'moodle-xml': { en: 'Moodle XML', es: 'XML de Moodle' },
  opentdb: { en: 'Open Trivia DB', es: 'Open Trivia DB' },
  kahoot: { en: 'Kahoot sheet', es: 'Hoja de Kahoot' },
  blooket: { en: 'Blooket sheet', es: 'Hoja de Blooket' },
  quizizz: { en: 'Quizizz sheet', es: 'Hoja de Quizizz' },
  xlsx: { en: 'Excel workbook', es: 'Libro de Excel' },
  csv: { en: 'CSV table', es: 'Tabla CSV' },
  tsv: { en: 'Table with tabs', es: 'Tabla con tabuladores' },
  'word-list': { en: 'Word list', es: 'Lista de palabras' },
  unknown: { en: 'Unknown format', es: 'Formato desconocido' },

  question: { en: 'Question or clue', es: 'Pregunta o pista' },
  option: { en: 'An option', es: 'Una opción' },
  key: { en: 'Says which option is right', es: 'Indica qué opción es la correcta' },
  right: { en: 'The right answer, or the word', es: 'La respuesta correcta, o la palabra' },
  wrong: { en: 'A wrong answer', es: 'Una respuesta incorrecta' },
  category: { en: 'Category', es: 'Categoría' },
  level: { en: 'Level', es: 'Nivel' },
  explanation: { en: 'Explanation', es: 'Explicación' },
  kind: { en: 'Type', es: 'Tipo' },
  'keep-order': { en: 'Keep order', es: 'Mantener orden' },
  picture: { en: 'Picture', es: 'Imagen' },
  ignore: { en: 'Leave out', es: 'No usar' },

  position: { en: 'The option’s letter or number', es: 'La letra o el número de la opción' },
  text: { en: 'The option’s text', es: 'El texto de la opción' },

  choice: { en: 'Multiple choice', es: 'Opción múltiple' },
  'true-false': { en: 'True or false', es: 'Verdadero o falso' },
  'short-answer': { en: 'Short answer', es: 'Respuesta corta' },
  true: { en: 'True', es: 'Verdadero' },
  false: { en: 'False', es: 'Falso' },
});

export function labelOf(name: Format | Role | KeyMeaning | Question['kind']): Phrase {
  return labels.say(name);
}
