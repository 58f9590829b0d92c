import { Catalogue } from '../../lib/i18n/catalogue.js';

export const messages = new Catalogue({
  title: { en: 'Games for the whole class', es: 'Juegos para toda la clase' },
  heading: { en: 'What shall we play?', es: '¿A qué jugamos?' },
  hello: { en: 'Hello, {name}.', es: 'Hola, {name}.' },
  returnCode: { en: 'My return code', es: 'Mi código de vuelta' },
  haveReturnCode: { en: 'I have a return code', es: 'Tengo un código de vuelta' },
  notMe: { en: 'Not me', es: 'No soy yo' },
  unfinished: { en: 'Go on where you left off', es: 'Sigue donde lo dejaste' },
  join: { en: 'Join', es: 'Unirse' },
  joinBlurb: {
    en: 'Got a code from your teacher or a friend?',
    es: '¿Tienes un código de tu clase o de alguien que te invita?',
  },
  teachers: { en: 'For teachers', es: 'Para docentes' },
  code: { en: 'Code', es: 'Código' },
  name: { en: 'Your name', es: 'Tu nombre' },
  enter: { en: 'Go in', es: 'Entrar' },
  codeMissing: { en: 'Type the code.', es: 'Escribe el código.' },
  unknownCode: {
    en: 'Nothing has that code. It has 7 letters and digits: check them one by one.',
    es: 'No hay nada con ese código. Son 7 letras y cifras: repásalas una a una.',
  },
  helpTitle: { en: 'Pupils cannot connect', es: 'La clase no logra conectarse' },
  helpAddress: { en: '1. The address', es: '1. La dirección' },
  helpAddressText: {
    en: 'Pupils type it whole in the address bar, with the number after the colon, and with http, not https. “localhost” works only on your own computer. It can change from day to day. {count, plural, one {Today it is:} other {Try these in order:}}',
    es: 'Se escribe entera en la barra de direcciones, con el número que sigue a los dos puntos, y con http, no https. «localhost» solo sirve en tu propio ordenador. Puede cambiar de un día a otro. {count, plural, one {Hoy es:} other {Prueba estas por orden:}}',
  },
  helpFirewall: { en: '2. Your computer’s firewall', es: '2. El cortafuegos de tu ordenador' },
  helpFirewallText: {
    en: 'If the address works on your computer and on no other, this is the likeliest cause.',
    es: 'Si la dirección funciona en tu ordenador y en ningún otro, esta es la causa más probable.',
  },
  helpWindows: {
    en: 'Windows: in Windows Security, open “Allow an app through firewall”, and tick both Private and Public for Node.js.',
    es: 'Windows: en Seguridad de Windows, abre «Permitir una aplicación a través de firewall» y marca Privada y Pública para Node.js.',
  },
  helpMac: {
    en: 'macOS: in System Settings, Network, Firewall, Options, allow incoming connections for node.',
    es: 'macOS: en Ajustes del Sistema, Red, Firewall, Opciones, permite las conexiones entrantes de node.',
  },
  helpLinux: {
    en: 'Linux: open the port, for example with “sudo ufw allow 3000/tcp”.',
    es: 'Linux: abre el puerto, por ejemplo con «sudo ufw allow 3000/tcp».',
  },
  helpNetwork: { en: '3. Guest Wi-Fi and separate networks', es: '3. Wifi de invitados y redes separadas' },
  helpNetworkText: {
    en: 'Guest Wi-Fi usually keeps computers from seeing one another, and many schools put staff and pupils on different networks. Join the pupils’ network, by cable if you can, and turn off any VPN. Failing that, any spare router will do: Recreo needs no internet. If the school uses a web proxy, ask for your address to skip it.',
    es: 'El wifi de invitados suele impedir que los ordenadores se vean entre sí, y muchos centros separan la red del profesorado de la del alumnado. Conéctate a la de tu clase, por cable si puedes, y desactiva cualquier VPN. Si no, sirve cualquier router que sobre: Recreo no necesita internet. Si el centro usa un proxy web, pide que tu dirección no pase por él.',
  },
  helpAwake: { en: '4. It worked, and then it stopped', es: '4. Funcionaba y ha dejado de hacerlo' },
  helpAwakeText: {
    en: 'Keep the laptop open and awake, and Recreo’s window running. If it stopped, start it again: no game is lost, and pupils’ pages reconnect by themselves.',
    es: 'Deja el portátil abierto y sin suspender, y la ventana de Recreo en marcha. Si se ha detenido, inícialo otra vez: no se pierde ninguna partida y las páginas se reconectan solas.',
  },
  switchedOff: { en: 'Your school has switched this game off.', es: 'Tu centro ha desactivado este juego.' },
  onlyInRooms: {
    en: 'Here games are played in a room. Ask your teacher for its code.',
    es: 'Aquí se juega dentro de una sala. Pide el código a tu docente.',
  },
});
