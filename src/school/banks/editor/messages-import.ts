export const importEntries = {
  import: { en: 'Import questions', es: 'Importar preguntas' },
  importInto: { en: 'Import into “{name}”', es: 'Importar en «{name}»' },
  importIntro: {
    en: 'Bring the file that you already have. You see every question before anything is saved.',
    es: 'Trae el archivo que ya tienes. Verás cada pregunta antes de guardar nada.',
  },
  file: { en: 'Choose a file', es: 'Elige un archivo' },
  fileHint: {
    en: 'Moodle (XML, GIFT, Aiken), Kahoot, Blooket, Quizizz, Excel, CSV, Open Trivia DB or a word list. Up to {most} MB.',
    es: 'Moodle (XML, GIFT, Aiken), Kahoot, Blooket, Quizizz, Excel, CSV, Open Trivia DB o una lista de palabras. Hasta {most} MB.',
  },
  paste: { en: 'Or paste here', es: 'O pega aquí' },
  pasteHint: {
    en: 'Cells from a spreadsheet, GIFT, Aiken, or one word a line.',
    es: 'Celdas de una hoja de cálculo, GIFT, Aiken o una palabra por línea.',
  },
  seePreview: { en: 'See the preview', es: 'Ver la vista previa' },
  template: { en: 'Download a spreadsheet template', es: 'Descargar una plantilla de hoja de cálculo' },
  templateName: { en: 'recreo template', es: 'plantilla recreo' },
  nothingSent: { en: 'Choose a file, or paste your questions.', es: 'Elige un archivo o pega tus preguntas.' },
  fileAndText: {
    en: 'Import one at a time: send only the pasted text, or clear it and choose the file again.',
    es: 'Importa de uno en uno: envía solo el texto pegado, o bórralo y vuelve a elegir el archivo.',
  },
  tooLarge: {
    en: 'The file is larger than {most} MB. Split it, or use a smaller one.',
    es: 'El archivo ocupa más de {most} MB. Divídelo o usa uno más pequeño.',
  },
  defaultName: { en: 'My questions', es: 'Mis preguntas' },

  preview: { en: 'Preview', es: 'Vista previa' },
  formatFound: {
    en: 'Read as: {format}. Nothing is saved yet.',
    es: 'Leído como: {format}. Aún no se ha guardado nada.',
  },
  readAgain: {
    en: 'Read again with your columns. Check it, then save.',
    es: 'Se ha vuelto a leer con tus columnas. Revísalo y guarda.',
  },
  saveInto: { en: 'Save into', es: 'Guardar en' },
  aNewBank: { en: 'A new bank', es: 'Un banco nuevo' },
  newName: { en: 'Name of the new bank', es: 'Nombre del banco nuevo' },
  saveQuestions: {
    en: '{count, plural, one {Save # question} other {Save # questions}}',
    es: '{count, plural, one {Guardar # pregunta} other {Guardar # preguntas}}',
  },
  otherFile: { en: 'Use another file', es: 'Usar otro archivo' },
  nothingToSave: {
    en: 'No question can be saved as it is.',
    es: 'Tal como está, no se puede guardar ninguna pregunta.',
  },
  draftGone: {
    en: 'This preview is no longer kept. Import the file again.',
    es: 'Esta vista previa ya no se conserva. Vuelve a importar el archivo.',
  },
  skipped: {
    en: '{count, plural, one {# skipped} other {# skipped}}',
    es: '{count, plural, one {# omitida} other {# omitidas}}',
  },
  notes: {
    en: '{count, plural, one {# note} other {# notes}}',
    es: '{count, plural, one {# aviso} other {# avisos}}',
  },
  line: { en: 'Line {line}', es: 'Línea {line}' },
  seeAll: { en: 'See all {count, number}', es: 'Ver la lista completa ({count, number})' },
  wholePreview: { en: 'Back to the whole preview', es: 'Volver a la vista previa completa' },
  asTheyPlay: { en: 'As they will play', es: 'Así se jugarán' },

  columns: { en: 'What each column holds', es: 'Qué contiene cada columna' },
  mustChoose: {
    en: 'Recreo never guesses the right answer. Say what the columns hold, and more questions will come in.',
    es: 'Recreo nunca adivina la respuesta correcta. Indica qué contienen las columnas y entrarán más preguntas.',
  },
  column: { en: 'Column {number}', es: 'Columna {number}' },
  keyIs: { en: 'The right option is given by', es: 'La opción correcta se indica con' },
  workItOut: { en: 'Whichever is clear', es: 'Lo que resulte claro' },
  firstIsRight: {
    en: 'The first option is always the right one',
    es: 'La primera opción es siempre la correcta',
  },
  firstRowIsTitles: { en: 'The first row holds titles', es: 'La primera fila contiene títulos' },
  updatePreview: { en: 'Update the preview', es: 'Actualizar la vista previa' },
} as const;
