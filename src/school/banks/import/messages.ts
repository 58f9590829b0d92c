import { Catalogue } from '../../../lib/i18n/catalogue.js';

/** Why a whole file is refused. */
export const refusals = new Catalogue({
  tooBig: {
    en: 'The file is larger than {most} MB. Split it into smaller ones.',
    es: 'El archivo ocupa más de {most} MB. Divídelo en varios.',
  },
  tooMany: {
    en: 'The file has more than {most, number} questions. Split it into smaller ones.',
    es: 'El archivo tiene más de {most, number} preguntas. Divídelo en varios.',
  },
  empty: { en: 'There are no questions in the file.', es: 'El archivo no tiene preguntas.' },
  unknown: {
    en: 'This does not look like a file of questions. Use GIFT, Aiken, Moodle XML, xlsx, CSV, Open Trivia DB JSON or a word list.',
    es: 'No parece un archivo de preguntas. Usa GIFT, Aiken, XML de Moodle, xlsx, CSV, JSON de Open Trivia DB o una lista de palabras.',
  },
  notXlsx: {
    en: 'This kind of document cannot be read. Save it as xlsx with no password, or copy its text and paste it.',
    es: 'Este tipo de documento no se puede leer. Guárdalo como xlsx sin contraseña, o copia su texto y pégalo.',
  },
  damaged: {
    en: 'The file is damaged or incomplete. Save or export it again.',
    es: 'El archivo está dañado o incompleto. Vuelve a guardarlo o a exportarlo.',
  },
  sheetTooBig: {
    en: 'The spreadsheet is far larger than a bank of questions. Copy only the questions to a new one.',
    es: 'La hoja de cálculo es mucho mayor que un banco de preguntas. Copia solo las preguntas a una nueva.',
  },
  endlessXml: {
    en: 'The XML nests too deeply or defines its own entities, which no file of questions needs.',
    es: 'El XML tiene demasiados niveles o define sus propias entidades, algo que ningún archivo de preguntas necesita.',
  },
  tooHeavy: {
    en: 'Reading the file takes too much memory. Split it into smaller ones.',
    es: 'Leer el archivo exige demasiada memoria. Divídelo en varios.',
  },
  tooSlow: {
    en: 'Reading the file takes too long. Split it into smaller ones.',
    es: 'Leer el archivo lleva demasiado tiempo. Divídelo en varios.',
  },
  failed: {
    en: 'Recreo could not finish reading the file. Try again.',
    es: 'Recreo no ha podido terminar de leer el archivo. Inténtalo de nuevo.',
  },
});

/** Why one question cannot be played. */
export const faults = new Catalogue({
  noText: { en: 'The question has no text.', es: 'Falta el texto de la pregunta.' },
  noAnswer: { en: 'The answer is missing.', es: 'Falta la respuesta.' },
  noRight: { en: 'No option is marked as right.', es: 'Ninguna opción está marcada como correcta.' },
  optionCount: {
    en: 'A question needs {fewest} to {most} options, and this one has {count}.',
    es: 'Una pregunta necesita de {fewest} a {most} opciones, y esta tiene {count}.',
  },
  emptyOption: { en: 'Option {letter} is empty.', es: 'La opción {letter} está vacía.' },
  rightIsWrong: {
    en: 'The right answer also stands as a wrong one.',
    es: 'La respuesta correcta aparece también como incorrecta.',
  },
  repeatedOption: { en: 'Option {letter} repeats another.', es: 'La opción {letter} repite otra.' },
  tooLong: {
    en: 'The text that starts “{start}” is longer than {most, number} characters.',
    es: 'El texto que empieza por «{start}» tiene más de {most, number} caracteres.',
  },
  severalRight: {
    en: 'It has several right answers, and the games need exactly one.',
    es: 'Tiene varias respuestas correctas, y los juegos necesitan solo una.',
  },
  otherKind: {
    en: 'The games cannot play questions of the type “{kind}”.',
    es: 'Los juegos no admiten preguntas del tipo «{kind}».',
  },
  description: {
    en: 'It is a text with no answers, not a question.',
    es: 'Es un texto sin respuestas, no una pregunta.',
  },
  essay: {
    en: 'It is an essay question, with no right answer.',
    es: 'Es una pregunta de desarrollo, sin respuesta correcta.',
  },
  numerical: { en: 'The games cannot play numerical questions.', es: 'Los juegos no admiten preguntas numéricas.' },
  matching: { en: 'The games cannot play matching questions.', es: 'Los juegos no admiten preguntas de emparejar.' },
  braces: {
    en: 'Its braces do not enclose exactly one set of answers. Leave a blank line between questions, and put a backslash before a brace that is part of the text.',
    es: 'Sus llaves no encierran un único grupo de respuestas. Deja una línea en blanco entre preguntas y pon una barra invertida ante las llaves que sean parte del texto.',
  },
  unmarkedAnswer: {
    en: 'Its first answer starts with neither = nor ~.',
    es: 'Su primera respuesta no empieza por = ni por ~.',
  },
  wildcard: {
    en: 'Its answer is a pattern with *, not a word.',
    es: 'Su respuesta es un patrón con *, no una palabra.',
  },
  noAnswerLine: {
    en: 'It does not end in a line such as “ANSWER: B”.',
    es: 'No termina en una línea como «ANSWER: B».',
  },
  letters: {
    en: 'Its options are not lettered A, B, C… in order, one a line.',
    es: 'Sus opciones no llevan las letras A, B, C… en orden, una por línea.',
  },
  unknownKey: {
    en: 'The right answer is given as “{key}”, which is none of its options.',
    es: 'Como respuesta correcta figura «{key}», que no es ninguna de sus opciones.',
  },
  ambiguousKey: {
    en: 'The right answer “{key}” could be an option’s position or its text. Say which it is.',
    es: 'La respuesta correcta «{key}» puede ser la posición de una opción o su texto. Indica cuál de las dos.',
  },
  fromZero: {
    en: 'Some right answers are given as 0, so the options may be counted from 0. Number them from 1, or say that these are positions counted from 1.',
    es: 'Algunas respuestas correctas figuran como 0, así que quizá las opciones se cuenten desde 0. Numéralas desde 1, o indica que son posiciones contadas desde 1.',
  },
  noKeyColumn: {
    en: 'No column says which option is right. Choose one, or say that the first option is always right.',
    es: 'Ninguna columna indica qué opción es la correcta. Elige una, o indica que la primera opción es siempre la correcta.',
  },
  noQuestionColumn: {
    en: 'No column is marked as the question. Choose one.',
    es: 'Ninguna columna está marcada como pregunta. Elige una.',
  },
  repeatedRole: {
    en: 'More than one column is marked as “{role}”. Choose one.',
    es: 'Hay más de una columna marcada como «{role}». Elige una.',
  },
  extraCells: {
    en: 'The row has more cells than there are titles. Put quotes around any text that contains the separator.',
    es: 'La fila tiene más celdas que títulos. Pon entre comillas los textos que contengan el separador.',
  },
  openQuote: { en: 'It opens a quote and never closes it.', es: 'Abre unas comillas y no las cierra.' },
  notTrueFalse: { en: 'Its answer is neither true nor false.', es: 'Su respuesta no es ni verdadero ni falso.' },
  notWord: {
    en: 'It does not look like a word or a short phrase.',
    es: 'No parece una palabra ni una frase corta.',
  },
  missingPicture: {
    en: 'It needs the picture “{name}”, which is not inside the file.',
    es: 'Necesita la imagen «{name}», que no está dentro del archivo.',
  },
  badPicture: {
    en: 'Its picture “{name}” is not a PNG, JPEG, GIF or WebP.',
    es: 'Su imagen «{name}» no es PNG, JPEG, GIF ni WebP.',
  },
  severalPictures: {
    en: 'It has several pictures, and a question can show only one.',
    es: 'Tiene varias imágenes, y una pregunta solo puede mostrar una.',
  },
  media: {
    en: 'It needs sound, video or pictures among its answers, which the games cannot show.',
    es: 'Necesita sonido, vídeo o imágenes en las respuestas, y los juegos no pueden mostrarlos.',
  },
  cellError: {
    en: 'A cell holds a formula with no result. To write text that starts with =, put an apostrophe before it.',
    es: 'Una celda tiene una fórmula sin resultado. Para escribir un texto que empiece por =, pon un apóstrofo delante.',
  },
  malformed: { en: 'This question is damaged or incomplete.', es: 'Esta pregunta está dañada o incompleta.' },
  badCharacters: {
    en: 'Some of its letters were lost and show as �. Type them again, or save the original as UTF-8.',
    es: 'Algunas de sus letras se han perdido y aparecen como �. Vuelve a escribirlas, o guarda el original como UTF-8.',
  },
});

/** What was altered or left out of a question that came in. */
export const notes = new Catalogue({
  lineBreaks: { en: 'Its line breaks became spaces.', es: 'Sus saltos de línea se han convertido en espacios.' },
  repeatedOption: {
    en: 'A wrong option that stood twice now stands once.',
    es: 'Una opción incorrecta que estaba repetida queda una sola vez.',
  },
  emptyOption: { en: 'An empty option was left out.', es: 'Se ha omitido una opción vacía.' },
  longExplanation: {
    en: 'Its explanation is too long and was left out.',
    es: 'Se ha omitido su explicación, demasiado larga.',
  },
  longCategory: {
    en: 'Its category is too long and was left out.',
    es: 'Se ha omitido su categoría, demasiado larga.',
  },
  level: {
    en: 'The level “{level}” was left out: levels are 1, 2 and 3.',
    es: 'Se ha omitido el nivel «{level}»: los niveles son 1, 2 y 3.',
  },
  keepOrder: {
    en: '“{value}” is neither yes nor no, so its options will be shuffled.',
    es: '«{value}» no es ni sí ni no, así que sus opciones se barajarán.',
  },
  feedback: {
    en: 'The feedback on single answers, or its hints, were left out.',
    es: 'Se han omitido los comentarios de cada respuesta o sus pistas.',
  },
  partialCredit: {
    en: 'An option worth part of the mark counts as wrong.',
    es: 'Una opción que valía parte de la nota cuenta como incorrecta.',
  },
  otherAnswers: { en: 'Only the answer “{answer}” was kept.', es: 'Solo se ha conservado la respuesta «{answer}».' },
  formatting: {
    en: 'Its emphasis, links, lists or tables became plain text.',
    es: 'Sus resaltados, enlaces, listas o tablas se han convertido en texto simple.',
  },
  formula: {
    en: 'Its LaTeX formulas show as they are typed.',
    es: 'Sus fórmulas LaTeX se muestran tal como están escritas.',
  },
  explanationMedia: {
    en: 'The pictures or media of its explanation were left out.',
    es: 'Se han omitido las imágenes o los vídeos de su explicación.',
  },
  noDescription: {
    en: 'Its picture has no description for those who cannot see it.',
    es: 'Su imagen no tiene descripción para quien no pueda verla.',
  },
  column: { en: 'The column “{title}” was left out.', es: 'Se ha omitido la columna «{title}».' },
  aboveTitles: {
    en: 'What stands above the row of titles was left out.',
    es: 'Se ha omitido lo que hay encima de la fila de títulos.',
  },
  sheet: {
    en: 'Only the sheet “{read}” was read, not “{other}”.',
    es: 'Solo se ha leído la hoja «{read}», no «{other}».',
  },
  sheetPictures: {
    en: 'The pictures placed on the workbook were left out.',
    es: 'Se han omitido las imágenes colocadas en el libro.',
  },
  date: {
    en: 'The spreadsheet holds a date or time here, read as “{text}”. If you typed something else, format the cell as text and type it again.',
    es: 'La hoja guarda aquí una fecha o una hora, leída como «{text}». Si escribiste otra cosa, da a la celda formato de texto y vuelve a escribirla.',
  },
  names: {
    en: 'The names that Moodle gives questions were left out, here and below.',
    es: 'Se han omitido los nombres que Moodle da a las preguntas, aquí y más abajo.',
  },
});
