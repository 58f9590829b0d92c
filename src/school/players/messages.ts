import { Catalogue } from '../../lib/i18n/catalogue.js';

export const messages = new Catalogue({
  nameMissing: { en: 'Type a name.', es: 'Escribe un nombre.' },
  nameTooLong: {
    en: 'A name can have {most} characters at most.',
    es: 'Un nombre puede tener {most} caracteres como máximo.',
  },
  nameTaken: {
    en: 'Someone here is already called {name}. Choose another name.',
    es: 'Aquí ya hay alguien que se llama {name}. Elige otro nombre.',
  },
  tooManyNames: {
    en: 'This browser has used too many names. Use one of them again, or press “Not me” on the home page.',
    es: 'Este navegador ha usado demasiados nombres. Repite uno, o pulsa «No soy yo» en la página de inicio.',
  },
  title: { en: 'My things', es: 'Mis cosas' },
  returnCode: { en: 'My return code', es: 'Mi código de vuelta' },
  returnCodeUse: {
    en: 'Write it down and keep it to yourself. It brings your games to any computer.',
    es: 'Apúntalo y no se lo des a nadie. Lleva tus partidas a cualquier ordenador.',
  },
  noCodeYet: {
    en: 'You get one when you start your first game.',
    es: 'Tendrás uno cuando empieces tu primera partida.',
  },
  notMe: { en: 'Not me', es: 'No soy yo' },
  notMeUse: {
    en: 'Sharing this computer? “Not me” clears it for the next person. The return code still opens these games.',
    es: '¿Compartes este ordenador? «No soy yo» lo deja libre para quien venga. El código de vuelta sigue abriendo estas partidas.',
  },
  comeBack: { en: 'Bring my games here', es: 'Traer aquí mis partidas' },
  codeLabel: { en: 'Return code', es: 'Código de vuelta' },
  bring: { en: 'Bring them', es: 'Traerlas' },
  unknownReturnCode: {
    en: 'No player has that code. It has 10 letters and digits: check them one by one.',
    es: 'Nadie tiene ese código. Son 10 letras y cifras: repásalas una a una.',
  },
  tooManyCodes: {
    en: 'Too many wrong codes are being tried. Try again in a few seconds.',
    es: 'Se están probando demasiados códigos erróneos. Vuelve a intentarlo en unos segundos.',
  },
  preferences: { en: 'In this browser', es: 'En este navegador' },
  sound: { en: 'Sound', es: 'Sonido' },
  keys: { en: 'Play by typing single keys', es: 'Jugar pulsando teclas sueltas' },
  refresh: { en: 'Refresh waiting pages (without scripts)', es: 'Recargar las páginas de espera (sin scripts)' },
  isOn: { en: 'On', es: 'Sí' },
  isOff: { en: 'Off', es: 'No' },
  turnOn: { en: 'Turn on', es: 'Activar' },
  turnOff: { en: 'Turn off', es: 'Desactivar' },
});
