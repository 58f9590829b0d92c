import { Catalogue } from '../../../../../lib/i18n/catalogue.js';

export const messages = new Catalogue({
  title: { en: 'Probability lab', es: 'Laboratorio de probabilidad' },
  blurb: {
    en: 'Roulette with real odds: the class bets points, you spin, and charts show where it leads.',
    es: 'Ruleta con pagos reales: la clase apuesta puntos, tú giras y los gráficos muestran adónde lleva.',
  },
  startField: { en: 'Points for each pupil', es: 'Puntos para cada estudiante' },
  startHint: {
    en: 'From {least, number} to {most, number}. Nobody can get more, except by winning.',
    es: 'De {least, number} a {most, number}. Solo se consiguen más ganando.',
  },
  badStart: {
    en: 'Type a whole number from {least, number} to {most, number}.',
    es: 'Escribe un número entero de {least, number} a {most, number}.',
  },
  pupilsOnly: { en: 'Only pupils bet.', es: 'Solo apuesta la clase.' },
  teacherOnly: { en: 'Only the teacher can do that.', es: 'Eso solo puede hacerlo tu docente.' },
  badBoard: { en: 'Choose one of the charts.', es: 'Elige uno de los gráficos.' },
  tooFewPoints: {
    en: 'You have {count, plural, =0 {no points left} one {only # point} other {only # points}}.',
    es: '{count, plural, =0 {No te quedan puntos} one {Solo tienes # punto} other {Solo tienes # puntos}}.',
  },

  round: { en: 'Round {round, number}', es: 'Ronda {round, number}' },
  betting: {
    en: 'Round {round, number} is open: choose squares of the cloth.',
    es: 'Ronda {round, number} abierta: elige casillas del tapete.',
  },
  ready: { en: 'You are ready. Wait for spin {round, number}.', es: 'Ya está. Espera al giro {round, number}.' },
  broke: {
    en: 'You have no points left. Watch spin {round, number} with the class.',
    es: 'No te quedan puntos. Mira el giro {round, number} con la clase.',
  },
  placeYourBets: { en: 'Place your bets', es: 'Hagan juego' },
  imReady: { en: 'I have finished', es: 'He terminado' },
  changeBets: { en: 'Change my bets', es: 'Cambiar mis apuestas' },
  betPlaced: {
    en: '{count, plural, one {# point} other {# points}} on {spot}.',
    es: '{count, plural, one {# punto} other {# puntos}} a {spot}.',
  },
  yourPoints: { en: 'Your points', es: 'Tus puntos' },
  onTheCloth: { en: 'Points on the cloth', es: 'Puntos en el tapete' },
  waitForRound: { en: 'Your teacher opens the next round.', es: 'Tu docente abrirá la siguiente ronda.' },
  theEnd: { en: 'The wheel has stopped', es: 'La ruleta se ha parado' },
  startedWith: { en: 'You started with', es: 'Empezaste con' },
  difference: { en: 'Difference', es: 'Diferencia' },
  moral: {
    en: 'Whether you won or lost was luck. On average every bet loses 1 point in 37, so the longer you play, the surer you are to lose.',
    es: 'Ganar o perder ha sido cuestión de suerte. De media, toda apuesta pierde 1 punto de cada 37: cuanto más juegas, más seguro es que pierdas.',
  },

  boards: { en: 'What the projector shows', es: 'Qué muestra el proyector' },
  table: { en: 'Table', es: 'Mesa' },
  numbers: { en: 'Numbers', es: 'Números' },
  kinds: { en: 'Kinds of bet', es: 'Tipos de apuesta' },
  class: { en: 'Class total', es: 'Total de la clase' },
  simulation: { en: 'Simulation', es: 'Simulación' },
  spin: { en: 'No more bets: spin!', es: '¡No va más!' },
  nextRound: { en: 'Next round', es: 'Siguiente ronda' },
  haveBet: { en: 'Have bet', es: 'Han apostado' },
  haveFinished: { en: 'Have finished', es: 'Han terminado' },
  outOf: { en: '{part, number} of {whole, number}', es: '{part, number} de {whole, number}' },
  holding: {
    en: '{points, plural, one {# point} other {# points}}{staked, plural, =0 {} other {, # bet}}',
    es: '{points, plural, one {# punto} other {# puntos}}{staked, plural, =0 {} other {, # en juego}}',
  },
  nobodyBet: { en: 'Nobody bet.', es: 'No apostó nadie.' },
  classEven: { en: 'The class breaks even.', es: 'La clase se queda como estaba.' },
  classWon: {
    en: 'The class wins {count, plural, one {# point} other {# points}}.',
    es: 'La clase gana {count, plural, one {# punto} other {# puntos}}.',
  },
  classLost: {
    en: 'The class loses {count, plural, one {# point} other {# points}}.',
    es: 'La clase pierde {count, plural, one {# punto} other {# puntos}}.',
  },
  betsWon: { en: 'Bets that won', es: 'Apuestas ganadas' },
  soFar: { en: 'Class total so far', es: 'Total de la clase' },
  luckiest: { en: 'The luckiest', es: 'Con más suerte' },
  ahead: {
    en: 'Ended with more than they began: {part, number} of {whole, number}.',
    es: 'Acaban con más que al empezar: {part, number} de {whole, number}.',
  },

  signed: { en: '{value, number, ::.# sign-except-zero}', es: '{value, number, ::.# sign-except-zero}' },
  expected: { en: 'Expected', es: 'Esperado' },
  numbersTitle: { en: 'How often each number came up', es: 'Cuántas veces ha salido cada número' },
  ourSpins: {
    en: 'Our wheel: {spins, plural, one {# spin} other {# spins}}',
    es: 'Nuestra ruleta: {spins, plural, one {# giro} other {# giros}}',
  },
  simulatedSpins: { en: 'The simulation: {spins, number} spins', es: 'La simulación: {spins, number} giros' },
  expectedEach: { en: 'Expected: {times, number, ::.##} each', es: 'Esperado: {times, number, ::.##} cada uno' },
  numbersNote: {
    en: 'Every number has 1 chance in 37, whatever came before. A few spins look uneven; thousands look much flatter.',
    es: 'Cada número tiene 1 posibilidad entre 37, salga lo que salga antes. Con pocos giros hay altibajos; con miles, casi se igualan.',
  },
  kindsTitle: { en: 'How each kind of bet has done', es: 'Cómo le ha ido a cada tipo de apuesta' },
  kind: { en: 'Bet', es: 'Apuesta' },
  pointsBet: { en: 'Points bet', es: 'Puntos apostados' },
  gain: { en: 'Gain or loss', es: 'Saldo' },
  noneYet: { en: 'no bets', es: 'sin apuestas' },
  kindsNote: {
    en: 'Some bets win often and pay little, others seldom and a lot. On average they all lose the same: 2.7% of what is bet.',
    es: 'Unas ganan a menudo y pagan poco; otras, rara vez y mucho. De media todas pierden lo mismo: el 2,7 % de lo apostado.',
  },
  classTitle: { en: 'The class against the bank', es: 'La clase contra la banca' },
  theClass: { en: 'The class', es: 'La clase' },
  nothingYet: { en: 'No bet has been played yet.', es: 'Todavía no se ha jugado ninguna apuesta.' },
  classDown: {
    en: 'Of {staked, plural, one {# point} other {# points}} bet, the class has lost {count, number} ({share}).',
    es: 'De {staked, plural, one {# punto apostado} other {# puntos apostados}}, la clase ha perdido {count, number} ({share}).',
  },
  classUp: {
    en: 'On {staked, plural, one {# point} other {# points}} bet, the class has won {count, number} ({share}).',
    es: 'Con {staked, plural, one {# punto apostado} other {# puntos apostados}}, la clase ha ganado {count, number} ({share}).',
  },
  expectedLoss: { en: 'The expected loss is {share}.', es: 'Lo esperado es perder el {share}.' },
  luckNote: {
    en: 'Over a few spins, luck can hide that loss. It shows in the long run.',
    es: 'En pocos giros, la suerte puede tapar esa pérdida. A la larga, aparece.',
  },
  spinsAxis: {
    en: '{spins, plural, one {# spin} other {# spins}}',
    es: '{spins, plural, one {# giro} other {# giros}}',
  },
  plotLabel: {
    en: 'Running total of points, against the expected line. The list that follows gives where each line ends.',
    es: 'Saldo acumulado de puntos, junto a la línea esperada. La lista que sigue dice dónde acaba cada línea.',
  },
  betToSimulate: { en: 'Always bet on', es: 'Apostar siempre a' },
  simulate: { en: 'Simulate {spins, number} spins', es: 'Simular {spins, number} giros' },
  simulationTitle: { en: 'Where does it lead?', es: '¿Adónde lleva?' },
  simulationIntro: {
    en: '{runs} imaginary players each bet 1 point on the same square, {spins, number} times. Ask the class first: how many will end up ahead?',
    es: '{runs} personas imaginarias apuestan 1 punto a la misma casilla, {spins, number} veces cada una. Pregunta antes a la clase: ¿cuántas acabarán ganando?',
  },
  run: { en: 'Run {number}', es: 'Serie {number}' },
  runsTitle: { en: '{spot}: 1 point on every spin', es: '{spot}: 1 punto en cada giro' },
  runsSummary: {
    en: '{behind} of {runs} runs ended with a loss. Their average: {average}, against an expected {expected}.',
    es: 'Series que acaban perdiendo: {behind} de {runs}. Media de todas: {average}; lo esperado es {expected}.',
  },
});
