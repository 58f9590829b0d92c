import { Catalogue } from '../../lib/i18n/catalogue.js';

export const messages = new Catalogue({
  ready: { en: 'Recreo is ready.', es: 'Recreo está listo.' },
  pupilsType: { en: 'Pupils type:', es: 'La clase escribe:' },
  onThisComputer: { en: 'On this computer:', es: 'En este ordenador:' },
  noNetwork: {
    en: 'Only this computer can connect: it is on no network, or --host says so.',
    es: 'Solo puede conectarse este ordenador: no está en ninguna red, o así lo indica --host.',
  },
  firstTeacher: {
    en: 'Teachers: open this one-time link to create your account. Keep it off the projector.',
    es: 'Docentes: abre este enlace de un solo uso para crear tu cuenta. Que no se vea en el proyector.',
  },
  cannotConnect: { en: 'If pupils cannot connect:', es: 'Si la clase no logra conectarse:' },
  resetLink: {
    en: 'Open this one-time link to set a new password for {name}:',
    es: 'Abre este enlace de un solo uso para cambiar la contraseña de {name}:',
  },
  resetLinkLater: {
    en: 'Start Recreo, then open this one-time link (with your own port, if it is not 3000) to set a new password for {name}:',
    es: 'Inicia Recreo y abre este enlace de un solo uso (con tu puerto, si no es el 3000) para cambiar la contraseña de {name}:',
  },
  backedUp: {
    en: 'Saved {documents, plural, one {# document} other {# documents}} in {file}',
    es: 'Copia de {documents, plural, one {# documento} other {# documentos}} guardada en {file}',
  },
  restored: {
    en: 'Restored {documents, plural, one {# document} other {# documents}} into {folder}',
    es: '{documents, plural, one {Restaurado # documento} other {Restaurados # documentos}} en {folder}',
  },
  previousKept: { en: 'What was there before is now in {folder}', es: 'Lo que había antes está ahora en {folder}' },
  keptIn: { en: 'Games are kept in', es: 'Las partidas se guardan en' },
  howToStop: { en: 'Ctrl-C stops it.', es: 'Ctrl-C lo detiene.' },
  stopped: {
    en: 'Recreo has stopped. Every game is saved.',
    es: 'Recreo se ha detenido. Todas las partidas están guardadas.',
  },
});
