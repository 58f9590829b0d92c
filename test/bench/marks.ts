import { addPastGames } from '../support/long-room.js';
import { benchFolder, client, firstTeacher, median, roomPlaying, serve } from './tools.js';

const SIZES = [20, 200];
const PUPILS = 30;
const WORD = 'ABCDEFGHIJKL';
const [WARM_UPS, ROUNDS, DOWNLOAD_ROUNDS] = [10, 31, 7];

const PAGES = {
  console: '',
  setup: '/start/millionaire-class',
  results: '/results',
  marks: '/marks',
  categories: '/marks/categories',
  pupil: '/marks/pupils/p1',
};
const PUPILS_PAGES = { lobby: '', review: '/review' };
const DOWNLOADS = {
  marksCsv: '/marks.csv',
  marksXlsx: '/marks.xlsx',
  pupilsCsv: '/results.csv?by=pupils',
  questionsCsv: '/results.csv?by=questions',
  answersCsv: '/results.csv?by=answers',
};

/** One server with a room of each size. The last game of each is a hangman under way. */
async function openRooms() {
  const folder = benchFolder();
  const first = await serve(folder);
  const maker = await firstTeacher(first);
  const made = [];
  for (const size of SIZES)
    made.push({ size, ...(await roomPlaying(first, maker, PUPILS, 'hangman-class', { words: WORD })) });
  await first.stop('SIGTERM');
  for (const { size, consolePath } of made) addPastGames(folder, consolePath.split('/').at(-1), size - 1);
  const server = await serve(folder);
  const again = ({ cookies, csrf }) => Object.assign(client(server), { cookies, csrf });
  const rooms = made.map((room) => ({ ...room, pupils: room.pupils.map(again), guesses: 0 }));
  return { teacher: again(maker), rooms };
}

async function guess(room) {
  const [pupil, letter] = [room.pupils[room.guesses % PUPILS], WORD[Math.floor(room.guesses / PUPILS)]];
  room.guesses++;
  const { status } = await pupil.send(`${room.pathFor('pupil')}/guess`, { letter });
  if (status !== 303) throw new Error(`A guess was answered with ${status}`);
}

/** What a room's pages and downloads cost with 200 games, as a ratio to 20. The two rooms take turns. */
export async function measureMarks() {
  const { teacher, rooms } = await openRooms();
  const time = async (room, path, isPupils = false) => {
    const [visitor, base] = isPupils
      ? [room.pupils[0], room.consolePath.replace('/teacher/rooms', '/room')]
      : [teacher, room.consolePath];
    const began = performance.now();
    const { status } = await visitor.send(base + path);
    if (status !== 200) throw new Error(`${path} answered ${status}`);
    return performance.now() - began;
  };
  /** The light client copies all that it has at each chunk, which for megabytes would be most of the time. */
  const timeDownload = async (room, path) => {
    const Cookie = [...teacher.cookies].map((pair) => pair.join('=')).join('; ');
    const began = performance.now();
    const reply = await fetch(`http://127.0.0.1:${teacher.port}${room.consolePath}${path}`, { headers: { Cookie } });
    await reply.arrayBuffer();
    if (!reply.headers.has('content-disposition')) throw new Error(`${path} gave no file`);
    return performance.now() - began;
  };
  const compare = async (paths, { warmUps, rounds, before = undefined, measure = time }) => {
    const figures = {};
    for (const [name, path] of Object.entries(paths)) {
      const times = rooms.map(() => []);
      for (let round = 0; round < warmUps + rounds; round++) {
        for (const [index, room] of rooms.entries()) {
          await before?.(room);
          times[index].push(await measure(room, path));
        }
      }
      const [few, many] = times.map((all) => median(all.slice(warmUps)));
      figures[name] = { ratio: many / few, ms: many };
    }
    return figures;
  };
  const firstMs = { with20: await time(rooms[0], PAGES.marks), with200: await time(rooms[1], PAGES.marks) };
  const pages = { warmUps: WARM_UPS, rounds: ROUNDS };
  const figures = {
    firstMs,
    pages: await compare(PAGES, pages),
    afterAMove: await compare(PAGES, { ...pages, before: guess }),
    downloads: await compare(DOWNLOADS, { warmUps: 1, rounds: DOWNLOAD_ROUNDS, measure: timeDownload }),
  };
  for (const { consolePath } of rooms) await teacher.open(`${consolePath}/lobby`, {});
  const pupilsPages = await compare(PUPILS_PAGES, { ...pages, measure: (room, path) => time(room, path, true) });
  return { games200Vs20: { ...figures, pupilsPages } };
}
