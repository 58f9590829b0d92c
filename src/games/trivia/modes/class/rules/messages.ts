import { Catalogue } from '../../../../../lib/i18n/catalogue.js';

export const messages = new Catalogue({
  blurb: {
    en: 'Teams share one board. Everyone answers, and the team in turn goes with its majority.',
    es: 'Por equipos, en un solo tablero. Toda la clase responde, y el equipo de turno va con su mayoría.',
  },
  wedges: { en: 'Wedges to win', es: 'Quesitos para ganar' },
  wedgesHint: {
    en: 'One for each category, drawn from the bank’s.',
    es: 'Uno por categoría; se sortean entre las del banco.',
  },
  badWedges: { en: 'Choose from 2 to 6 wedges.', es: 'Elige de 2 a 6 quesitos.' },
  minutes: { en: 'End after this many minutes', es: 'Terminar tras estos minutos' },
  minutesHint: {
    en: 'Optional. Teams then rank by wedges, and next by right answers.',
    es: 'Opcional. Los equipos se clasifican por quesitos y después por aciertos.',
  },
  badMinutes: {
    en: 'Type a whole number from 1 to {most}, or leave it empty.',
    es: 'Escribe un número entero de 1 a {most}, o déjalo vacío.',
  },

  captainIs: { en: 'Captain: {name}', es: 'Al mando: {name}' },
  youAreCaptain: { en: 'You are the captain!', es: '¡Estás al mando!' },
  noCaptain: { en: 'Nobody is in this team', es: 'No hay nadie en este equipo' },
  theTeacher: { en: 'the teacher', es: 'tu docente' },
  minutesLeft: {
    en: '{count, plural, one {Last minute!} other {# minutes left}}',
    es: '{count, plural, one {¡Último minuto!} other {Quedan # minutos}}',
  },

  voteForTeam: { en: 'Your vote counts for your team.', es: 'Tu voto cuenta para tu equipo.' },
  voteForYourself: {
    en: 'Answer too: it counts for your own score.',
    es: 'Responde tú también: cuenta para tus aciertos.',
  },
  answerIsIn: { en: 'Your answer is in. Waiting for the class…', es: 'Respuesta enviada. Esperando a la clase…' },
  everyoneAnswers: { en: 'Everyone answers!', es: '¡Responde toda la clase!' },
  turnout: { en: '{voted} of {present} have answered', es: 'Han respondido {voted} de {present}' },
  stillToAnswer: { en: 'Still to answer: {names}', es: 'Sin responder: {names}' },
  closeVote: { en: 'Close the vote', es: 'Cerrar la votación' },
  tie: { en: 'A tie in {team}!', es: '¡Empate en el {team}!' },
  breakTie: { en: 'Choose the team’s answer.', es: 'Elige la respuesta del equipo.' },
  breaksTie: { en: 'The deciding vote goes to {name}.', es: 'Desempata {name}.' },
  teamChose: { en: '{team} chose {letter}. {verdict}', es: 'El {team} eligió la {letter}. {verdict}' },
  teamSilent: { en: '{team} gave no answer.', es: 'El {team} no respondió.' },
  youWereRight: { en: 'You got it right!', es: '¡Tú has acertado!' },
  youChose: { en: 'You chose {letter}. Better luck next time!', es: 'Tú elegiste la {letter}. ¡A por la siguiente!' },
  youWereSilent: { en: 'You did not answer this one.', es: 'Tú no respondiste a esta.' },
  classWasRight: {
    en: 'Right answers in the class: {right} of {asked}.',
    es: 'Aciertos en la clase: {right} de {asked}.',
  },
  ownScore: { en: 'Your right answers: {right} of {asked}', es: 'Tus aciertos: {right} de {asked}' },
  score: { en: '{right} of {asked}', es: '{right} de {asked}' },
  captain: { en: 'captain', es: 'al mando' },

  pupilsOnly: { en: 'Only pupils vote.', es: 'Solo vota la clase.' },
  teacherOnly: { en: 'Only the teacher closes the vote.', es: 'Solo tu docente puede cerrar la votación.' },
  captainOnly: { en: 'That is for this turn’s captain.', es: 'Eso le toca a quien está al mando en este turno.' },
  alreadyAnswered: { en: 'You have already answered this question.', es: 'Ya has respondido a esta pregunta.' },
});
