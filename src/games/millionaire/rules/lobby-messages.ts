/** The pages around a game: the welcome, set-up, the best results and the help. */
export const LOBBY_MESSAGES = {
  title: { en: '50x15', es: '50x15' },
  blurb: {
    en: 'Fifteen questions, three lifelines, one fortune.',
    es: 'Quince preguntas, tres comodines, una fortuna.',
  },
  play: { en: 'Play', es: 'Jugar' },
  help: { en: 'Help', es: 'Ayuda' },
  leave: { en: 'Leave', es: 'Salir' },

  whoPlays: { en: 'Who takes the hot seat?', es: '¿Quién va a concursar?' },
  name: { en: 'Your name', es: 'Tu nombre' },
  bank: { en: 'Questions', es: 'Preguntas' },
  levels: { en: 'Levels', es: 'Niveles' },
  onlyEasy: { en: 'Easy only', es: 'Solo fáciles' },
  noHard: { en: 'Easy and medium', es: 'Fáciles y medias' },
  allLevels: { en: 'All three', es: 'Los tres' },
  challenge: { en: 'Extra challenge', es: 'Reto extra' },
  tricky: { en: 'Tricky audience', es: 'Público engañoso' },
  trickyHint: {
    en: 'It is sometimes wrong, more often on hard questions.',
    es: 'A veces se equivoca, sobre todo en las preguntas difíciles.',
  },
  takeSeat: { en: 'Take the seat', es: 'Tomar asiento' },
  badLevels: { en: 'Choose the levels from the list.', es: 'Elige los niveles de la lista.' },
  emptyBank: {
    en: 'That bank has no questions with options. Choose another.',
    es: 'Ese banco no tiene preguntas con opciones. Elige otro.',
  },

  best: { en: 'Best results', es: 'Mejores resultados' },
  allResults: { en: 'All the tables', es: 'Todas las tablas' },
  noResults: {
    en: 'Nobody yet. The first place could be yours!',
    es: 'Aún no hay nadie. ¡El primer puesto te espera!',
  },
  place: { en: 'No.', es: 'N.º' },
  contestant: { en: 'Name', es: 'Nombre' },
  prize: { en: 'Prize', es: 'Premio' },
  rightAnswers: { en: 'Right', es: 'Aciertos' },
  show: { en: 'Show', es: 'Ver' },

  rulesTitle: { en: 'How to play 50x15', es: 'Cómo se juega a 50x15' },
  ruleClimb: {
    en: 'Answer 15 questions, each worth more than the last. Pressing an option is your final answer.',
    es: 'Responde 15 preguntas, cada una con más premio que la anterior. Al pulsar una opción, ya has respondido.',
  },
  ruleMiss: {
    en: 'A wrong answer ends the game. You keep the last safe rung that you won (the 5th or the 10th), or nothing.',
    es: 'Un fallo termina la partida. Te llevas el último seguro que hayas ganado (el 5.º o el 10.º premio), o nada.',
  },
  ruleWalk: {
    en: 'In doubt? Walk away, and keep all that you have won.',
    es: '¿Dudas? Plántate y te llevas todo lo ganado.',
  },
  ruleLifelines: { en: 'Three lifelines, once each', es: 'Tres comodines, de un solo uso' },
  fiftyRule: {
    en: 'Leaves the right option and one other. Not for questions with two options.',
    es: 'Deja la opción correcta y otra más. No vale en preguntas de dos opciones.',
  },
  audienceRule: {
    en: 'The most voted option is the right one, unless you chose a tricky audience.',
    es: 'La opción más votada es la correcta, salvo si eliges el público engañoso.',
  },
  phoneRule: {
    en: 'A friend who has no doubt is right. One who hesitates is right four times in five.',
    es: 'Si tu amiga no tiene dudas, acierta. Si duda, acierta cuatro de cada cinco veces.',
  },
  keys: { en: 'Keys', es: 'Teclas' },
  keysAnswer: { en: 'answer', es: 'responder' },
  keysLifelines: { en: 'lifelines', es: 'comodines' },
  keysWalk: { en: 'walk away', es: 'plantarse' },
} as const;
