import sharp from 'sharp';
import { expect, test } from 'vitest';
import { pictureFileName } from '../../../src/school/banks/import/picture.js';
import { seeded } from '../../support/random.js';
import { startServer } from '../../support/server.js';
import { newTeacher } from '../../support/teacher.js';
import { fileOf, preview } from './editor/support.js';

/** Noise is the hardest picture to compress. */
function noise(width, height) {
  const random = seeded();
  return sharp(
    Buffer.alloc(width * height * 3).map(() => random(256)),
    { raw: { width, height, channels: 3 } },
  );
}

async function served(server, file) {
  const reply = await fetch(`${server.url}/pictures/${file}`);
  return {
    status: reply.status,
    type: reply.headers.get('content-type'),
    bytes: Buffer.from(await reply.arrayBuffer()),
  };
}

async function stored(server, bytes) {
  const file = pictureFileName(bytes);
  await server.services.banks.pictures.keep([{ file, bytes }]);
  return file;
}

test("a phone's photo reaches a class upright, small and without its place, and the teacher's copy is kept", async () => {
  const server = await startServer();
  const exif = { IFD0: { Artist: 'At my house' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '40/1 25/1 0/1' } };
  const photo = await noise(2000, 1500)
    .withExif(exif)
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 95 })
    .toBuffer();
  expect([photo.length > 2e6, photo.includes('At my house')]).toEqual([true, true]);
  const file = await stored(server, photo);

  const [{ bytes, type }, ...others] = await Promise.all([1, 2, 3].map(() => served(server, file)));
  const { width, height, exif: left, orientation } = await sharp(bytes).metadata();
  expect([type, height > width, left, orientation]).toEqual(['image/jpeg', true, undefined, undefined]);
  expect(bytes.length).toBeLessThanOrEqual(150_000);
  await server.restart();
  for (const other of [...others, await served(server, file)]) expect(other.bytes.equals(bytes)).toBe(true);
  expect((await server.services.banks.pictures.read(file)).equals(photo)).toBe(true);
});

test('a small drawing is served as it is, and a large one stays a PNG', async () => {
  const server = await startServer();
  const drawing = (width) => sharp({ create: { width, height: width / 2, channels: 4, background: '#08f8' } });
  const small = await drawing(200).png().toBuffer();
  expect((await served(server, await stored(server, small))).bytes.equals(small)).toBe(true);
  const large = await served(server, await stored(server, await drawing(2400).png({ compressionLevel: 0 }).toBuffer()));
  expect(await sharp(large.bytes).metadata()).toMatchObject({ format: 'png', width: 1600, hasAlpha: true });
});

test('a picture that cannot be read is not sent', async () => {
  const server = await startServer();
  expect((await served(server, await stored(server, Buffer.from('\xff\xd8\xff GPS', 'latin1')))).status).toBe(404);
});

test('an SVG is drawn on the server, so that no browser gets its markup', async () => {
  const server = await startServer();
  const svg = `<?xml version="1.0"?>\n<!-- A square -->\n<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30">
    <script>document.title = 'ran'</script><rect width="40" height="30" fill="#f00"/></svg>`;
  const { type, bytes } = await served(server, await stored(server, Buffer.from(svg)));
  const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true });
  expect([type, info.width, [...data.subarray(0, 3)]]).toEqual(['image/png', 80, [255, 0, 0]]);

  const teacher = await newTeacher(server, 'Teacher');
  await preview(teacher, fileOf('square.svg', svg));
  const shown = await fetch(server.url + teacher.find('.shown img').getAttribute('src'), {
    headers: { Cookie: teacher.cookie },
  });
  expect(shown.headers.get('content-type')).toBe('image/png');
  expect(pictureFileName(Buffer.from('<?xml version="1.0"?><quiz><svg></svg></quiz>'))).toBe(null);
});
