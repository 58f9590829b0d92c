import { chooseLanguage, type Language } from '../../../lib/i18n/language.js';
import { type Cell, toSpreadsheet } from '../../../lib/spreadsheet.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import type { BankLanguage } from '../../../quiz/details.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { picturesOf } from '../../../quiz/question.js';
import { labels } from '../import/labels.js';
import { cellsOf } from './csv-row.js';
import { messages } from './losses.js';

/** More are added only for a bank that needs them, so that other columns seldom move. */
const FEWEST_OPTION_COLUMNS = 6;

/** The importer knows titles in these languages, so a file is written in the nearer of them. */
type FileLanguage = 'en' | 'es';

function fileLanguage(language: Language): FileLanguage {
  return chooseLanguage([language], ['en', 'es']) === 'es' ? 'es' : 'en';
}

const WORDS: Record<FileLanguage, Record<'question' | 'option' | 'key' | 'yes', string>> = {
  en: { question: 'Question', option: 'Option', key: 'Right answer (letter)', yes: 'Yes' },
  es: { question: 'Pregunta', option: 'Opción', key: 'Respuesta correcta (letra)', yes: 'Sí' },
};

const TEMPLATES: Record<FileLanguage, Cell[][]> = {
  en: [
    ['Question', 'Right', 'Wrong 1', 'Wrong 2', 'Wrong 3', 'Category', 'Level', 'Explanation'],
    ['Which planet is nearest the Sun?', 'Mercury', 'Venus', 'Mars', 'Earth', 'Science', 1, 'Its year lasts 88 days.'],
    ['Whales are fish.', 'False', '', '', '', 'Science', 1, 'They are mammals.'],
    ['A shape with six sides', 'hexagon', '', '', '', 'Maths', 2, ''],
  ],
  es: [
    ['Pregunta', 'Correcta', 'Incorrecta 1', 'Incorrecta 2', 'Incorrecta 3', 'Categoría', 'Nivel', 'Explicación'],
    [
      '¿Qué planeta está más cerca del Sol?',
      'Mercurio',
      'Venus',
      'Marte',
      'Tierra',
      'Ciencias',
      1,
      'Su año dura 88 días.',
    ],
    ['Las ballenas son peces.', 'Falso', '', '', '', 'Ciencias', 1, 'Son mamíferos.'],
    ['Polígono de seis lados', 'hexágono', '', '', '', 'Matemáticas', 2, ''],
  ],
};

/** One example of each kind. Send it, like `toCsv`, as SPREADSHEET_TYPE. */
export function templateCsv(language: Language): Buffer {
  return toSpreadsheet(TEMPLATES[fileLanguage(language)]);
}

export function toCsv(questions: Question[], reader: Language, bankLanguage?: BankLanguage): Buffer {
  const language = fileLanguage(reader);
  const words = WORDS[language];
  const label = labels.in(language);
  const written = questions.map((question) => ({ question, ...cellsOf(question, bankLanguage ?? language) }));
  const width = Math.max(FEWEST_OPTION_COLUMNS, ...written.map(({ options }) => options.length));
  const letters = Array.from({ length: width }, (_, index) => String.fromCharCode(65 + index));
  const hasPictures = questions.some((question) => picturesOf(question).length > 0);
  const titles = [
    words.question,
    ...letters.map((letter) => `${words.option} ${letter}`),
    words.key,
    ...(['kind', 'category', 'level', 'explanation', 'keep-order'] as const).map((role) => label(role)),
    ...(hasPictures ? [label('picture')] : []),
  ];
  const rows = written.map(({ question, text, options, key }): Cell[] => [
    text,
    ...letters.map((_, index) => options[index] ?? null),
    key,
    question.kind === 'short-answer' && question.typed ? messages.in(language)('typed') : label(question.kind),
    question.category,
    question.level,
    plainText(question.explanation ?? '') || null,
    'keepOrder' in question && question.keepOrder ? words.yes : null,
    ...(hasPictures
      ? [
          picturesOf(question)
            .map(({ file }) => file)
            .join(' '),
        ]
      : []),
  ]);
  return toSpreadsheet([titles, ...rows]);
}
