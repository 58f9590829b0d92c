import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterMeasure, client, firstTeacher, median, roomPlaying, serve, serveControl } from './tools.js';

const PUPILS = 200;
const QUESTIONS = 12;
const WARM_UP_QUESTIONS = 2;
/** Long enough for every screen to have had its update, and for the server to fall idle. */
const SETTLE_MS = 1500;

/** Returns a function that times a click, until the last of these clients has the whole of its update. */
async function audience(clients, path) {
  let screens = [];
  for (const [index, pupil] of clients.entries()) {
    const socket = pupil.listen(path, () => undefined);
    socket.on('data', (text) => {
      // A ping may share a packet with the update.
      if (text.replace(/^\w+\r\nevent: ping\n.*\n\n\r\n/gm, '') !== '')
        screens[index] = { at: performance.now(), bytes: (screens[index]?.bytes ?? 0) + text.length };
    });
    afterMeasure(() => socket.destroy());
    await once(socket, 'data');
  }
  return async (click) => {
    screens = [];
    const began = performance.now();
    const { status } = await click();
    await sleep(SETTLE_MS);
    if (status !== 200 || screens.filter(Boolean).length < clients.length) throw new Error('A screen was not updated');
    return {
      ms: Math.max(...screens.map(({ at }) => at)) - began,
      bytes: Math.round(screens.reduce((sum, { bytes }) => sum + bytes, 0) / screens.length),
    };
  };
}

/** Class 50x15's Reveal and Next, each followed by a bare broadcast of as many bytes to as many sockets. */
export async function measureBroadcast() {
  const [server, bare] = [await serve(), await serveControl('bare-broadcast.ts')];
  const teacher = await firstTeacher(server);
  const { pupils, pathFor } = await roomPlaying(server, teacher, PUPILS, 'millionaire-class');
  for (const screen of ['teacher', 'projector']) teacher.listen(pathFor(screen), () => undefined);
  const timeRecreo = await audience(pupils, pathFor('pupil'));
  const [bareTeacher, ...barePupils] = Array.from({ length: PUPILS + 1 }, () => client(bare));
  const timeBare = await audience(barePupils, '/');
  const clicks = [];
  for (let question = 1; question <= QUESTIONS; question++) {
    await Promise.all(
      pupils.map((pupil, index) =>
        pupil.send(`${pathFor('pupil')}/answer`, { question, answer: 'ABCD'[index % 4] }, { htmx: true }),
      ),
    );
    await sleep(SETTLE_MS);
    for (const action of ['reveal', 'next']) {
      const own = await timeRecreo(() => teacher.send(`${pathFor('teacher')}/${action}`, { question }, { htmx: true }));
      const control = await timeBare(() => bareTeacher.send(`/${own.bytes}`, {}));
      if (question > WARM_UP_QUESTIONS) clicks.push({ ...own, controlMs: control.ms });
    }
  }
  const [ms, controlMs, bytes] = ['ms', 'controlMs', 'bytes'].map((name) => median(clicks.map((click) => click[name])));
  return { broadcast: { ms, controlMs, vsControl: ms / controlMs, bytesAPupil: bytes } };
}
