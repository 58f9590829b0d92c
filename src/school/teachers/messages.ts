import { Catalogue } from '../../lib/i18n/catalogue.js';

export const messages = new Catalogue({
  section: { en: 'Teachers', es: 'Docentes' },
  menu: { en: 'Teacher’s pages', es: 'Páginas de docente' },
  rooms: { en: 'Rooms', es: 'Salas' },
  banks: { en: 'Questions and words', es: 'Preguntas y palabras' },
  players: { en: 'Players', es: 'Jugadores' },
  site: { en: 'Site', es: 'Sitio' },
  help: { en: 'Pupils cannot connect?', es: '¿No logran conectarse?' },

  signIn: { en: 'Sign in', es: 'Iniciar sesión' },
  signOut: { en: 'Sign out', es: 'Cerrar sesión' },
  signInTitle: { en: 'Teacher’s sign-in', es: 'Acceso para docentes' },
  name: { en: 'Name', es: 'Nombre' },
  password: { en: 'Password', es: 'Contraseña' },
  wrongPassword: { en: 'That name and password do not match.', es: 'Ese nombre y esa contraseña no coinciden.' },
  tooManyTries: {
    en: 'Too many tries. Wait half a minute, then try again.',
    es: 'Demasiados intentos. Espera medio minuto y vuelve a probar.',
  },
  teachersOnly: {
    en: 'Only a signed-in teacher can do that.',
    es: 'Solo puede hacerlo un docente con la sesión iniciada.',
  },
  firstOnly: { en: 'Only the site’s first teacher can do that.', es: 'Solo puede hacerlo quien creó el sitio.' },
  forgot: {
    en: 'Lost your password? In Recreo’s folder on the computer that runs it, type: npx recreo teacher reset NAME',
    es: '¿Has perdido la contraseña? En la carpeta de Recreo del ordenador donde funciona, escribe: npx recreo teacher reset NOMBRE',
  },
  nobodyYet: {
    en: 'There is no teacher yet. The window where Recreo was started shows a link that creates the first one.',
    es: 'Aún no hay docentes. La ventana donde se inició Recreo muestra un enlace para crear la primera cuenta.',
  },

  createAccount: { en: 'Create your teacher’s account', es: 'Crea tu cuenta de docente' },
  resetTitle: { en: 'A new password for {name}', es: 'Nueva contraseña para {name}' },
  passwordHint: {
    en: 'At least {least} characters, and nothing that a pupil would guess.',
    es: 'Al menos {least} caracteres, y nada que pueda adivinar tu clase.',
  },
  passwordTooShort: {
    en: 'A password needs at least {least} characters.',
    es: 'La contraseña necesita al menos {least} caracteres.',
  },
  save: { en: 'Save', es: 'Guardar' },
  linkSpent: {
    en: 'That link has been used, or has expired. Ask for a new one.',
    es: 'Ese enlace ya se ha usado o ha caducado. Pide otro.',
  },

  colleagues: { en: 'Teachers on this site', es: 'Docentes de este sitio' },
  invite: { en: 'Invite a teacher', es: 'Invitar a otra persona' },
  invitation: {
    en: 'Send this link to your colleague. It works once, within 7 days.',
    es: 'Envía este enlace a tu colega. Sirve una sola vez, durante 7 días.',
  },
  options: { en: 'The site’s options', es: 'Opciones del sitio' },
  optionsSaved: { en: 'The options are saved.', es: 'Opciones guardadas.' },
  optionsBelongTo: { en: '{name} sets the site’s options.', es: 'Las opciones del sitio las decide {name}.' },

  playersIntro: {
    en: 'Names used outside rooms, the most recent first. A change reaches their games, the table and the rankings.',
    es: 'Nombres usados fuera de las salas, los más recientes primero. Un cambio llega a sus partidas, a la mesa y a las clasificaciones.',
  },
  search: { en: 'Search', es: 'Buscar' },
  searchName: { en: 'Search for a name', es: 'Buscar un nombre' },
  noPlayers: { en: 'No names found.', es: 'No hay nombres.' },
  lastPlayed: { en: 'Last game', es: 'Última partida' },
  newName: { en: 'New name', es: 'Nuevo nombre' },
  rename: { en: 'Rename', es: 'Cambiar el nombre' },
  remove: { en: 'Remove', es: 'Eliminar' },
  removeHint: {
    en: 'Removing frees their seats, takes them off the rankings and blanks the name. It cannot be undone.',
    es: 'Eliminar libera sus sitios, quita a la persona de las clasificaciones y borra su nombre. No se puede deshacer.',
  },
});
