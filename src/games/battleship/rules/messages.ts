import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { DUEL_ENTRIES } from './duel/messages.js';

export const messages = new Catalogue({
  ...DUEL_ENTRIES,

  title: { en: 'Battleship', es: 'Hundir la flota' },
  blurb: { en: 'Find and sink the hidden fleet, in 2D or 3D.', es: 'Encuentra y hunde la flota oculta, en 2D o 3D.' },
  summary: {
    en: '{dimensions}D, size {size}: {shots, plural, one {# shot} other {# shots}}',
    es: '{dimensions}D, tamaño {size}: {shots, plural, one {# disparo} other {# disparos}}',
  },
  asIs: { en: '{text}', es: '{text}' },

  board: { en: 'Board', es: 'Tablero' },
  flat: { en: '2D: ships', es: '2D: barcos' },
  cube: { en: '3D: ships and aircraft', es: '3D: barcos y aviones' },
  size: { en: 'Size', es: 'Tamaño' },
  flatOnly: { en: '{size} (2D only)', es: '{size} (solo 2D)' },
  badSize: { en: 'Choose a size from 5 to {most}.', es: 'Elige un tamaño de 5 a {most}.' },
  badCubeSize: {
    en: 'In 3D, people and bots play at sizes 5 to {most}.',
    es: 'En 3D, las personas y los bots juegan con tamaños de 5 a {most}.',
  },
  againstBot: { en: 'Against a bot', es: 'Contra un bot' },
  level: { en: 'Level', es: 'Nivel' },
  easy: { en: 'Easy', es: 'Fácil' },
  medium: { en: 'Medium', es: 'Medio' },
  hard: { en: 'Hard', es: 'Difícil' },
  easyBot: { en: 'Easy bot', es: 'Bot fácil' },
  mediumBot: { en: 'Medium bot', es: 'Bot medio' },
  hardBot: { en: 'Hard bot', es: 'Bot difícil' },
  play: { en: 'Play', es: 'Jugar' },
  againstFriend: { en: 'Against a friend', es: 'Contra otra persona' },
  yourName: { en: 'Your name', es: 'Tu nombre' },
  getCode: { en: 'Get a code', es: 'Crear un código' },
  playerNumber: { en: 'Player {number}', es: 'Jugador {number}' },

  waiting: { en: 'Waiting for your rival', es: 'Esperando a tu rival' },
  cancel: { en: 'Cancel the game', es: 'Cancelar la partida' },
  calledOff: { en: 'The game was cancelled', es: 'La partida se ha cancelado' },
  challenge: { en: '{name} challenges you', es: '{name} te desafía' },
  challengeBoard: { en: '{dimensions}D board, size {size}', es: 'Tablero {dimensions}D de tamaño {size}' },
  accept: { en: 'Join the battle', es: 'Entrar en combate' },
  seatTaken: { en: 'Someone else has taken this seat.', es: 'Otra persona ha ocupado este puesto.' },
  waitForFriend: { en: 'Wait for your rival to join.', es: 'Espera a que se una tu rival.' },

  resign: { en: 'Resign', es: 'Rendirse' },
  resignTitle: { en: 'Resign this game?', es: '¿Quieres rendirte?' },
  keepPlaying: { en: 'Keep playing', es: 'Seguir jugando' },
  possible: { en: 'Rematch', es: 'Revancha' },
  asked: { en: 'Go to the rematch', es: 'Ir a la revancha' },
  offered: { en: 'Accept the rematch', es: 'Aceptar la revancha' },
  noRematch: {
    en: 'There can be no rematch of this game now.',
    es: 'Ahora no se puede jugar la revancha de esta partida.',
  },
  newGame: { en: 'New game', es: 'Nueva partida' },

  replay: { en: 'Replay', es: 'Repetición' },
  back: { en: 'Back to the game', es: 'Volver a la partida' },
  first: { en: 'Start', es: 'Inicio' },
  previous: { en: 'Previous', es: 'Anterior' },
  next: { en: 'Next', es: 'Siguiente' },
  last: { en: 'End', es: 'Final' },
  run: { en: 'Play', es: 'Reproducir' },
  pause: { en: 'Pause', es: 'Pausa' },
  shotOf: { en: 'Shot {shot, number} of {total, number}', es: 'Disparo {shot, number} de {total, number}' },
  goToShot: { en: 'Go to shot', es: 'Ir al disparo' },
  download: { en: 'Download:', es: 'Descargar:' },
  asText: { en: 'text', es: 'texto' },
  tooLongToDownload: {
    en: 'Past {most, number} shots, make the GIF or the text with the command “recreo battleship”.',
    es: 'Con más de {most, number} disparos, crea el GIF o el texto con la orden «recreo battleship».',
  },

  watchTitle: { en: 'Watch two scripts play', es: 'Ver jugar a dos programas' },
  source: { en: 'Plays by', es: 'Juega con' },
  seedSource: { en: 'A seed', es: 'Una semilla' },
  fileSource: { en: 'A command file', es: 'Un archivo de órdenes' },
  seed: { en: 'Seed', es: 'Semilla' },
  seedNamed: { en: 'Seed {seed}', es: 'Semilla {seed}' },
  commands: { en: 'Or paste its commands', es: 'O pega sus órdenes' },
  file: { en: 'Or upload its command file', es: 'O sube su archivo de órdenes' },
  commandsHint: { en: 'One command a line, counting from 0:', es: 'Una orden por línea, contando desde 0:' },
  watch: { en: 'Watch', es: 'Ver la partida' },
  badSeed: {
    en: 'A seed is a whole number of up to 64 bits, like 10 or -7.',
    es: 'Una semilla es un número entero de hasta 64 bits, como 10 o -7.',
  },
  noCommands: { en: 'Paste the commands or choose a file.', es: 'Pega las órdenes o elige un archivo.' },
  tooLong: {
    en: 'That game takes more than {most, number} shots. Play it with the command “recreo battleship”.',
    es: 'Esa partida dura más de {most, number} disparos. Juégala con la orden «recreo battleship».',
  },

  rulesTitle: { en: 'How to play Battleship', es: 'Cómo se juega a Hundir la flota' },
  rulePlace: {
    en: 'Hide your fleet. Crafts cannot touch, even by a corner. Both sides get the same crafts, and fewer on small boards.',
    es: 'Esconde tu flota. Las naves no pueden tocarse, ni por una esquina. Los dos bandos tienen las mismas naves, y menos en los tableros pequeños.',
  },
  ruleFire: {
    en: 'Fire one shot each in turn: click a square or type it, like B4. It is water, a hit, or sunk once every square of a craft is hit.',
    es: 'Cada bando dispara una vez por turno: pulsa una casilla o escríbela, como B4. Será agua, tocado, o hundido cuando caigan todas las casillas de una nave.',
  },
  ruleSunk: {
    en: 'A sunk craft shows the water all around it. The first to sink the whole enemy fleet wins.',
    es: 'Al hundir una nave se descubre el agua que la rodea. Gana quien hunda antes toda la flota rival.',
  },
  ruleCube: {
    en: 'In 3D the board is a pile of layers, and there are aircraft too. Each craft lies flat in one layer, and cannot touch those above or below. B4-3 is B4 in layer 3.',
    es: 'En 3D el tablero es una pila de capas, y también hay aviones. Cada nave ocupa una sola capa, y no puede tocar las de arriba ni las de abajo. B4-3 es B4 en la capa 3.',
  },
});
