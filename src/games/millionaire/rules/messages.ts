import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { LOBBY_MESSAGES } from './lobby-messages.js';

export const messages = new Catalogue({
  ...LOBBY_MESSAGES,

  goodLuck: { en: 'Good luck, {name}!', es: '¡Mucha suerte, {name}!' },
  ahead: {
    en: '{rungs, plural, one {# question stands} other {# questions stand}} between you and {prize}.',
    es: '{rungs, plural, one {# pregunta te separa} other {# preguntas te separan}} de {prize}.',
  },
  begin: { en: 'First question', es: 'Primera pregunta' },
  questionOf: { en: 'Question {number} of {rungs}', es: 'Pregunta {number} de {rungs}' },
  summary: { en: '{name} · question {number} of {rungs}', es: '{name} · pregunta {number} de {rungs}' },
  ladder: { en: 'Prize ladder', es: 'Escalera de premios' },
  safe: { en: 'safe', es: 'seguro' },
  playingFor: { en: 'Playing for', es: 'Juegas por' },
  walkingKeeps: { en: 'Walking away keeps', es: 'Si te plantas,' },
  missLeaves: { en: 'A miss leaves', es: 'Si fallas,' },
  options: { en: 'Options', es: 'Opciones' },
  removed: { en: 'Removed', es: 'Descartada' },
  chosen: { en: 'Final answer', es: 'Respuesta definitiva' },
  right: { en: 'Right', es: 'Correcta' },
  wrong: { en: 'Your answer, wrong', es: 'Tu respuesta, incorrecta' },

  lifelines: { en: 'Lifelines', es: 'Comodines' },
  fifty: { en: '50:50', es: '50:50' },
  audience: { en: 'Audience', es: 'Público' },
  phone: { en: 'Phone', es: 'Llamada' },
  used: { en: 'used', es: 'usado' },
  unfit: { en: 'not with two options', es: 'no vale con dos opciones' },
  fiftyLeaves: { en: '{letters} are left.', es: 'Quedan {letters}.' },
  audienceSays: { en: 'The audience votes', es: 'El público vota' },
  friendSays: { en: 'Your friend says', es: 'Tu amiga dice' },
  sure: {
    en: 'I know this one! It’s {letter}, no doubt at all.',
    es: '¡Esta me la sé! Es la {letter}, sin ninguna duda.',
  },
  thinks: {
    en: 'I think it’s {letter}, but don’t blame me…',
    es: 'Creo que es la {letter}, pero no me eches la culpa…',
  },
  remembers: { en: 'We did this in class… Wasn’t it {letter}?', es: 'Esto lo vimos en clase… ¿No era la {letter}?' },
  guesses: { en: 'Tough one! Something tells me it’s {letter}.', es: '¡Qué difícil! Algo me dice que es la {letter}.' },
  stumped: { en: 'Sorry, I haven’t the faintest idea.', es: 'Lo siento, no tengo ni la menor idea.' },

  rightAnswer: { en: 'That’s right!', es: '¡Correcto!' },
  youHave: { en: 'You have {prize}.', es: 'Ya tienes {prize}.' },
  nowSafe: { en: '{prize} is yours, come what may.', es: 'Te aseguras {prize}, pase lo que pase.' },
  theAnswerWas: { en: 'The answer was', es: 'La respuesta era la' },
  nextQuestion: { en: 'Next question', es: 'Siguiente pregunta' },

  walk: { en: 'Walk away', es: 'Plantarse' },
  walkTitle: { en: 'Walk away?', es: '¿Te plantas?' },
  walkMeans: {
    en: 'The game ends and you keep {keeps}. If you answer, you can reach {playingFor} or be left with {leaves}.',
    es: 'La partida termina y te llevas {keeps}. Si respondes, puedes llegar a {playingFor} o quedarte con {leaves}.',
  },
  confirmWalk: { en: 'Yes, walk away', es: 'Sí, me planto' },
  keepPlaying: { en: 'Keep playing', es: 'Seguir jugando' },

  won: { en: 'You did it, {name}!', es: '¡Lo has logrado, {name}!' },
  walked: { en: 'You walked away, {name}', es: 'Te has plantado, {name}' },
  failed: { en: 'Not this time, {name}', es: 'Esta vez no, {name}' },
  youTakeHome: { en: 'You take home', es: 'Te llevas' },
  playAgain: { en: 'Play again', es: 'Volver a jugar' },
  credits: { en: 'Credits', es: 'Créditos' },
  creditsProject: {
    en: '50x15 is part of Recreo, classic games for the classroom.',
    es: '50x15 forma parte de Recreo, juegos clásicos para el aula.',
  },
  creditsVersion: {
    en: 'Version {version}. Free software under the {license} licence.',
    es: 'Versión {version}. Software libre con licencia {license}.',
  },
  creditsQuestions: {
    en: 'The built-in questions were written and checked by a language model.',
    es: 'Las preguntas incluidas las escribió y las revisó un modelo de lenguaje.',
  },

  notAnOption: {
    en: 'That is not an option: answer with a letter from A to {last}. It costs you nothing.',
    es: 'Eso no es una opción: responde con una letra de la A a la {last}. No te cuesta nada.',
  },
  removedOption: {
    en: '50:50 removed {letter}. Choose one of the two that are left.',
    es: 'El 50:50 descartó la {letter}. Elige una de las dos que quedan.',
  },
  notALifeline: { en: 'That is not one of the lifelines.', es: 'Eso no es uno de los comodines.' },
  spent: { en: 'You have already used that lifeline.', es: 'Ya has usado ese comodín.' },
  onlyTwo: {
    en: '50:50 needs more than two options. You keep it for later.',
    es: 'El 50:50 necesita más de dos opciones. Lo conservas para después.',
  },
  otherQuestion: {
    en: 'That was for another question, so it does not count.',
    es: 'Eso era para otra pregunta, así que no cuenta.',
  },
  notAsking: { en: 'Go on to the next question first.', es: 'Pasa antes a la siguiente pregunta.' },
  alreadyOver: { en: 'This game is over.', es: 'Esta partida ha terminado.' },
});
