import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { CommandError } from '../../lib/command-error.js';
import { terminalLanguage } from '../../lib/i18n/language.js';
import { ADDRESS } from '../../school/settings/address.js';
import { errorCode } from '../../store/errors.js';
import { isEveryInterface, isPublic, LISTENING_ON, reachableHosts, urlHostOf } from '../../web/http/addresses.js';
import { createHttpServer } from '../../web/http/http-server.js';
import type { Recreo } from '../recreo.js';
import { dataOption } from './data-option.js';
import { messages } from './messages.js';
import { openBrowser } from './open-browser.js';
import { syncedBy } from './synced-folder.js';

interface ServeOptions {
  port: number;
  host: string;
  data: string;
  trustProxy: string;
  open?: boolean;
}

/** With --host given as a name, the address is the one that it resolved to. */
type Listening = Pick<AddressInfo, 'address' | 'port'>;

const LAST_REPLIES_MS = 2000;
const SPARE_PORTS = 9;

function readPort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is from 0 to 65535.');
  return Number(text);
}

async function listen(server: Server, host: string, port: number, sparePorts: number): Promise<Listening> {
  try {
    await once(server.listen({ port, host: host || undefined, backlog: 4096 }), 'listening');
  } catch (error) {
    const code = errorCode(error);
    // Windows answers EACCES for the ports that Hyper-V has reserved.
    if (sparePorts > 0 && ['EADDRINUSE', 'EACCES'].includes(code))
      return listen(server, host, port + 1, sparePorts - 1);
    if (code === 'EADDRINUSE') throw new CommandError(`Port ${port} is already in use. Choose another with --port.`);
    if (code === 'EACCES') throw new CommandError(`Port ${port} needs an administrator. Choose another with --port.`);
    throw new CommandError(`Cannot listen on ${host} (${code}). Check --host.`);
  }
  const address = server.address();
  return typeof address === 'object' && address ? address : { address: host, port };
}

async function greet(recreo: Recreo, { host, data, open }: ServeOptions, { address, port }: Listening): Promise<void> {
  const t = messages.in(terminalLanguage());
  const urlOf = (name: string): string => `http://${name}:${port}`;
  const chosen = recreo.services.settings.get(ADDRESS);
  const shared = isPublic(chosen) ? [chosen] : reachableHosts(address, chosen).map(urlOf);
  const origin = urlOf(isEveryInterface(host) ? 'localhost' : urlHostOf(host));
  recreo.localOrigin = origin;
  recreo.app.set(LISTENING_ON, address);
  const { startPage } = await import('./admin-commands.js');
  const page = await startPage(recreo);
  const service = syncedBy(data);
  const lines = [
    t('ready'),
    '',
    ...(shared.length > 0 ? shared.map((url) => `  ${t('pupilsType')} ${url}`) : [`  ${t('noNetwork')}`]),
    `  ${t('onThisComputer')} ${origin}`,
    '',
    ...(page.endsWith('/teacher') ? [] : [t('firstTeacher'), `  ${page}`, '']),
    `${t('cannotConnect')} ${origin}/help`,
    `${t('keptIn')} ${data}`,
    ...(service ? ['', t('synced', { service }), ''] : []),
    t('howToStop'),
  ];
  console.log(lines.join('\n'));
  if (open) openBrowser(page);
}

function stopSignal(): Promise<void> {
  // The listeners stay, since npm passes Ctrl-C on and so it arrives twice.
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(signal, () => resolve());
  });
}

async function serve(options: ServeOptions, command: Command): Promise<void> {
  // Left alone, V8 lets garbage grow to four times what is in use on a machine with memory to spare.
  setFlagsFromString('--heap-growing-percent=130');
  // Streams' requests live long, from which V8 would learn to put every request in the slowly collected old heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const [{ askHolder, holdFolder }, { keepUp }] = await Promise.all([
    import('./held-folder.js'),
    import('../upkeep.js'),
  ]);
  // A second double click leads to the Recreo that is already running.
  const running = options.open ? await askHolder(options.data, { name: 'start-page' }) : null;
  if (running) {
    console.log(messages.in(terminalLanguage())('alreadyRunning', { page: running }));
    return openBrowser(running);
  }
  // Whoever started it with a double click has no way to choose another port.
  const sparePorts = options.open && command.getOptionValueSource('port') === 'default' ? SPARE_PORTS : 0;
  const { recreo, release } = await holdFolder(options.data, options.trustProxy);
  const server = createHttpServer(recreo.app);
  const stopUpkeep = keepUp(recreo);
  try {
    const stopped = stopSignal();
    await greet(recreo, options, await listen(server, options.host, options.port, sparePorts));
    await stopped;
    await recreo.services.streams.seeOff();
    recreo.services.streams.close();
    setTimeout(() => server.closeAllConnections(), LAST_REPLIES_MS).unref();
  } finally {
    await stopUpkeep();
    if (server.listening) await once(server.close(), 'close');
    await release();
  }
  console.log(messages.in(terminalLanguage())('stopped'));
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the games to the local network')
    .addOption(new Option('--port <n>', 'the port to listen on').env('PORT').default(3000).argParser(readPort))
    .addOption(new Option('--host <h>', 'the address to listen on').env('HOST').default('', 'all of them'))
    .addOption(dataOption())
    .addOption(
      new Option('--trust-proxy <addresses>', 'proxies whose X-Forwarded headers are believed')
        .env('RECREO_TRUST_PROXY')
        .default('loopback'),
    )
    .option('--open', "open the teacher's page in a browser")
    .action(serve);
}
