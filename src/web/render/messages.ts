import { Catalogue } from '../../lib/i18n/catalogue.js';

export const messages = new Catalogue({
  skip: { en: 'Skip to the content', es: 'Saltar al contenido' },
  site: { en: 'Site', es: 'Sitio' },
  rules: { en: 'Rules', es: 'Reglas' },
  me: { en: 'My things', es: 'Mis cosas' },
  soundOn: { en: 'Turn sound on', es: 'Activar sonido' },
  soundOff: { en: 'Turn sound off', es: 'Quitar sonido' },
  offline: { en: 'No connection. Trying again…', es: 'Sin conexión. Reintentando…' },
  close: { en: 'Close', es: 'Cerrar' },
  checkAgain: { en: 'Check again', es: 'Volver a mirar' },
  refreshing: { en: 'This page refreshes itself.', es: 'Esta página se recarga sola.' },
  stopRefreshing: { en: 'Stop refreshing', es: 'Dejar de recargar' },
  startRefreshing: { en: 'Refresh by itself', es: 'Recargar sola' },
  news: { en: 'News of the game', es: 'Novedades de la partida' },
  nothingNew: { en: 'Nothing new.', es: 'Nada nuevo.' },
  somethingNew: { en: 'Something has changed: see it', es: 'Hay novedades: verlas' },
  secondsLeft: {
    en: '{seconds, plural, one {# second} other {# seconds}} left',
    es: '{seconds, plural, one {Queda # segundo} other {Quedan # segundos}}',
  },
  pages: { en: 'Pages', es: 'Páginas' },
  pageOf: { en: 'Page {page, number} of {pages, number}', es: 'Página {page, number} de {pages, number}' },
  previous: { en: 'Previous', es: 'Anterior' },
  next: { en: 'Next', es: 'Siguiente' },
  inviteCode: {
    en: 'On the other computer, press “Join” and type',
    es: 'En el otro ordenador, pulsa «Unirse» y escribe',
  },
  inviteLink: { en: 'or open', es: 'o abre' },
  home: { en: 'Go to the games', es: 'Ir a los juegos' },
  back: { en: 'Go back', es: 'Volver' },
  notFound: { en: 'Nothing here', es: 'Aquí no hay nada' },
  notFoundText: {
    en: 'That page does not exist, or it is someone else’s game.',
    es: 'Esa página no existe, o es la partida de otra persona.',
  },
  notDone: { en: 'That could not be done', es: 'No se ha podido hacer' },
  staleForm: {
    en: 'That form is out of date, or cookies are off. Open the page again and retry.',
    es: 'Ese formulario ha caducado, o las cookies están desactivadas. Abre la página de nuevo y repítelo.',
  },
  foreignForm: { en: 'That form came from another site.', es: 'Ese formulario viene de otro sitio.' },
  tooLarge: {
    en: 'That is too much to send: the limit here is {kilobytes, number} kB.',
    es: 'Es demasiado para enviarlo: aquí el límite es de {kilobytes, number} kB.',
  },
  tooManyFields: { en: 'That form has too many fields.', es: 'Ese formulario tiene demasiados campos.' },
  unreadable: { en: 'The request could not be understood.', es: 'No se ha entendido la petición.' },
  tooFast: {
    en: 'That is too many in a row. Wait a moment and try again.',
    es: 'Son demasiadas seguidas. Espera un momento y vuelve a intentarlo.',
  },
  broken: { en: 'Something went wrong', es: 'Algo ha fallado' },
  brokenText: {
    en: 'It is not your fault, and your games are safe. Try again.',
    es: 'No es culpa tuya, y tus partidas están a salvo. Inténtalo de nuevo.',
  },
  notSaved: {
    en: 'That could not be saved. Try again, and if it goes on tell your teacher: the server’s disk may be full.',
    es: 'No se ha podido guardar. Inténtalo de nuevo y, si sigue igual, avisa a tu docente: puede que el disco del servidor esté lleno.',
  },
  newerData: {
    en: 'This was saved by a newer Recreo. Update Recreo to open it.',
    es: 'Esto lo guardó un Recreo más nuevo. Actualiza Recreo para abrirlo.',
  },
});
