import { Catalogue, type Phrase } from '../../../../../lib/i18n/catalogue.js';
import { formatEuros } from '../../../../../lib/i18n/format.js';
import type { Language } from '../../../../../lib/i18n/language.js';

export const messages = new Catalogue({
  title: { en: '50x15: the hot seat', es: '50x15: la silla caliente' },
  blurb: {
    en: 'One contestant climbs the ladder on the projector, and the class is the audience.',
    es: 'Una persona concursa en el proyector, y la clase es el público.',
  },
  howItGoes: {
    en: 'You call each contestant on the next screen. The rest vote on every question, and their votes count in the results.',
    es: 'En la pantalla siguiente eliges quién concursa. El resto vota en cada pregunta, y sus votos cuentan en los resultados.',
  },

  whoSits: { en: 'Who takes the hot seat?', es: '¿Quién ocupa la silla caliente?' },
  couldBeYou: {
    en: 'It could be you! If not, you vote on every question.',
    es: '¡Puedes ser tú! Si no, votarás en cada pregunta.',
  },
  contestant: { en: 'Contestant', es: 'Concursante' },
  atRandom: { en: 'At random', es: 'Al azar' },
  hasSat: { en: '{name} (has played)', es: '{name} (ya ha jugado)' },
  call: { en: 'Take the seat!', es: '¡A concursar!' },
  finish: { en: 'End the show', es: 'Terminar el concurso' },
  nobodyYet: { en: 'Nobody has joined yet.', es: 'Todavía no ha entrado nadie.' },
  notHere: { en: 'That pupil is not in the room.', es: 'Esa persona no está en la sala.' },
  tooManyTurns: {
    en: 'A show has {most} turns at most. End it and start another.',
    es: 'Un concurso tiene {most} turnos como máximo. Termínalo y empieza otro.',
  },
  bankGone: {
    en: 'The questions of this game cannot be read. End it and start another.',
    es: 'No se pueden leer las preguntas de esta partida. Termínala y empieza otra.',
  },
  contestantOnly: { en: 'Only the contestant can do that.', es: 'Eso solo puede hacerlo quien concursa.' },
  answerFirst: { en: 'The contestant has not answered yet.', es: 'Quien concursa aún no ha respondido.' },

  youSit: { en: 'You are in the hot seat!', es: '¡Concursas tú!' },
  youVote: { en: 'You are the audience: what would you answer?', es: 'Eres el público: ¿qué responderías?' },
  needsYou: { en: '{name} asks the audience: vote now!', es: '{name} pide ayuda al público: ¡vota ya!' },
  voted: { en: 'Votes: {answered} of {expected}.', es: 'Votos: {answered} de {expected}.' },
  finalAnswer: { en: 'Final answer: {letter}.', es: 'Respuesta definitiva: {letter}.' },
  atStake: { en: 'Walking away keeps {keeps}; a miss, {leaves}.', es: 'Si se planta, {keeps}; si falla, {leaves}.' },
  yourStake: {
    en: 'Walk away with {keeps}; a miss leaves {leaves}.',
    es: 'Si te plantas, {keeps}; si fallas, {leaves}.',
  },
  has: { en: '{name} has {prize}.', es: '{name} ya tiene {prize}.' },
  takesHome: { en: '{name} takes home {prize}.', es: '{name} se lleva {prize}.' },
  won: { en: 'All the way to the top!', es: '¡Hasta lo más alto!' },
  walked: { en: 'Time to walk away', es: 'Hora de plantarse' },
  failed: { en: 'Oh, no!', es: '¡Oh, no!' },
  nextContestant: { en: 'Next contestant', es: 'Siguiente concursante' },
  scoreAndPrize: { en: '{right} of {asked} · {prize}', es: '{right} de {asked} · {prize}' },
  totalWon: { en: 'The class takes home {prize}.', es: 'La clase se lleva {prize}.' },
});

/** A phrase with an amount in it, written as its reader writes money. */
export function sayWithPrize(prize: number, say: (euros: string) => Phrase): Phrase {
  return { key: 'prize', in: (reader: Language): string => say(formatEuros(prize, reader)).in(reader) };
}
