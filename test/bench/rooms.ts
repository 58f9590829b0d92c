import { setTimeout as sleep } from 'node:timers/promises';
import {
  afterMeasure,
  client,
  cpuMs,
  firstTeacher,
  median,
  peakMegabytes,
  percentile,
  roomPlaying,
  serve,
  serveControl,
  signIn,
} from './tools.js';

const MOVE_EVERY_MS = 2000;
/** Eleven misses, and then the word's one letter: each of these changes the teacher's page. */
const GUESSES = [...'BCDEFGHIJKLA'];
const WARM_UP_MOVES = 3;
const MOVES = 18;

/** Collects how long after each move was sent a screen got an update that includes it. */
function watcher(client, path) {
  const arrivals = [];
  const socket = client.listen(path, (revision) => arrivals.push({ revision, at: performance.now() }));
  afterMeasure(() => socket.destroy());
  return {
    arrivals,
    delayOf: ({ revision, sentAt }) => arrivals.find((arrival) => arrival.revision >= revision)?.at - sentAt,
  };
}

async function play(pupil, path, offsetMs, moves, tally) {
  const began = performance.now() + offsetMs;
  for (let move = 0; move < MOVES; move++) {
    // Timed from when the move was due, so that a slow server cannot hide by slowing its own load.
    const sentAt = began + move * MOVE_EVERY_MS;
    await sleep(sentAt - performance.now());
    const letter = GUESSES[move % (GUESSES.length + 1)];
    const reply = await pupil
      .send(`${path}/${letter ? 'guess' : 'next'}`, letter ? { letter } : {}, { htmx: true })
      .catch(() => null);
    if (reply?.status !== 200) tally.errors++;
    else if (move >= WARM_UP_MOVES) {
      tally.replies.push(performance.now() - sentAt);
      tally.bytes += reply.body.length;
      moves.push({
        sentAt,
        revision: Number(/^recreo-revision: (\d+)/im.exec(reply.head)?.[1]),
        endsWord: letter === 'A',
      });
    }
  }
}

/** The pupils' moves are spread evenly. The server's time is counted from the end of the warm-up until it has filed them all. */
async function playRooms(server, rooms) {
  await sleep(1000);
  const tally = { errors: 0, replies: [], bytes: 0 };
  const playing = rooms.flatMap((room, roomIndex) =>
    room.pupils.map((pupil, index) => {
      const offset = ((index * rooms.length + roomIndex) / (room.pupils.length * rooms.length)) * MOVE_EVERY_MS;
      return play(pupil, room.pathFor('pupil'), offset, room.moves, tally);
    }),
  );
  await sleep(WARM_UP_MOVES * MOVE_EVERY_MS);
  const warm = cpuMs(server);
  await Promise.all(playing);
  await sleep(1500);
  return { ...tally, cpuMsAMove: (cpuMs(server) - warm) / tally.replies.length };
}

/** The same pupils, streams and moves against the bare app, whose replies are as long as Recreo's. */
async function playControl(rooms, replyBytes) {
  const server = await serveControl('bare-app.ts', String(Math.round(replyBytes)));
  const bareRooms = [];
  for (const [index, room] of rooms.entries()) {
    const path = `/room/${index}`;
    const [host, ...pupils] = Array.from({ length: room.pupils.length + 1 }, () => client(server));
    await Promise.all([host, ...pupils].map((one) => one.open('/')));
    for (const one of [host, host, ...pupils]) watcher(one, path);
    bareRooms.push({ pupils, moves: [], pathFor: () => path });
  }
  return playRooms(server, bareRooms);
}

/** Class hangman in every room, with a stream open for each pupil, each teacher and each projector. */
export async function measureRooms(pupilCount = 1000, roomCount = 30) {
  const server = await serve();
  const teacher = await firstTeacher(server);
  const rooms = [];
  for (let index = 0; index < roomCount; index++) {
    const size = Math.floor((pupilCount + index) / roomCount);
    const room = await roomPlaying(server, teacher, size, 'hangman-class', {
      words: 'a\na\na\na\na\na\na\na',
      misses: 12,
    });
    // A session of its own for each room's teacher, since a session may hold only a few streams.
    const host = await signIn(server);
    const screens = room.pupils.map((pupil) => watcher(pupil, room.pathFor('pupil')));
    rooms.push({
      ...room,
      host,
      screens,
      moves: [],
      desk: watcher(host, room.pathFor('teacher')),
      projector: watcher(host, room.pathFor('projector')),
    });
  }
  const tally = await playRooms(server, rooms);
  const delays = rooms.flatMap(({ moves, desk, projector }) => [
    ...moves.map(desk.delayOf),
    ...moves.filter((move) => move.endsWord).map(projector.delayOf),
  ]);

  const toClass = [];
  for (const { host, consolePath, screens } of rooms) {
    const sentAt = performance.now();
    await host.send(`${consolePath}/pause`, {});
    await sleep(100);
    toClass.push(...screens.map(({ arrivals }) => arrivals.find(({ at }) => at > sentAt)?.at - sentAt));
  }
  const megabytes = peakMegabytes(server);
  await server.stop();
  const control = await playControl(rooms, tally.bytes / tally.replies.length);
  const arrived = (times) => times.filter((time) => !Number.isNaN(time));
  return {
    cpuMsAMove: tally.cpuMsAMove,
    controlCpuMsAMove: control.cpuMsAMove,
    cpuVsControl: tally.cpuMsAMove / control.cpuMsAMove,
    controlReplyP99Ms: percentile(control.replies, 0.99),
    replyMedianMs: median(tally.replies),
    replyP99Ms: percentile(tally.replies, 0.99),
    otherScreensP99Ms: percentile(arrived(delays), 0.99),
    teacherToClassP99Ms: percentile(arrived(toClass), 0.99),
    errors: tally.errors + control.errors + [...delays, ...toClass].filter(Number.isNaN).length,
    peakMegabytes: megabytes,
  };
}
