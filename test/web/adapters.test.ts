import { expect, test } from 'vitest';
import { likeliestFirst } from '../../src/web/http/adapters.js';
import { gatewaysIn } from '../../src/web/http/gateways.js';

// The Windows and macOS tables are written after those systems' documented layout, not captured from them.
const TABLES = {
  linux: `Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
wlan0\t00000000\t010200C0\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth0\t00000000\t016433C6\t0003\t0\t0\t100\t00000000\t0\t0\t0
eth0\t006433C6\t00000000\t0001\t0\t0\t100\t00FFFFFF\t0\t0\t0
`,
  win32: `Rutas activas:
Destino de red        Máscara de red   Puerta de enlace   Interfaz  Métrica
          0.0.0.0          0.0.0.0        192.0.2.1        192.0.2.7     50
          0.0.0.0          0.0.0.0     198.51.100.1     198.51.100.9     25
          0.0.0.0          0.0.0.0      En vínculo          10.9.0.2      1
          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.2      3
Rutas persistentes:
          0.0.0.0          0.0.0.0      203.0.113.1  Predeterminada
`.replaceAll('\n', '\r\n'),
  bsd: `Destination        Gateway            Flags               Netif Expire
0/1                10.8.0.1           UGScg               utun4
default            link#22            UCSg                utun5
default            198.51.100.1       UGScg                 en5
default            192.0.2.1          UGScIg                en0
`,
};

test.each(Object.entries(TABLES))("%s's table gives its default routes, and not a VPN's", (table, text) => {
  expect(gatewaysIn(text, table)).toEqual(['198.51.100.1', '192.0.2.1']);
});

const adapter = (name, address, mac = '3c:52:82:00:00:01') => ({ name, address, mac, cidr: `${address}/24` });
const WIFI = adapter('Wi-Fi', '192.0.2.7');

test.each([
  ['an adapter with no default route', adapter('Ethernet 2', '10.1.1.1'), ['192.0.2.1'], WIFI],
  ['VirtualBox, with no router at all', adapter('Ethernet 2', '192.168.99.1', '0a:00:27:00:00:0c'), [], WIFI],
  ['a VPN that took the default route', adapter('Ethernet 3', '10.8.0.2', '00:05:9a:3c:7a:00'), ['10.8.0.1'], WIFI],
  ['an unplugged cable', adapter('Ethernet', '169.254.3.4'), [], WIFI],
  ['a cable with the better route', adapter('Ethernet', '10.1.1.5'), ['10.1.1.1', '192.0.2.1'], null],
  ['a bridge with the only route', adapter('vEthernet (School)', '10.1.1.5'), ['10.1.1.1'], null],
])('Wi-Fi beside %s', (_case, other, gateways, best) => {
  expect(likeliestFirst([other, WIFI], gateways)[0]).toBe(best ?? other);
  expect(likeliestFirst([WIFI, other], gateways)[0]).toBe(best ?? other);
});
