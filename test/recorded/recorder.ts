import crypto from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { parse } from 'node-html-parser';
import request from 'supertest';
import { expect, onTestFinished, vi } from 'vitest';
import { projectPath } from '../../src/lib/project.js';
import { seeded } from '../support/random.js';
import { scratchFolder, startServer } from '../support/server.js';
import { PASSWORD } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';
import { outline, withoutIds } from './outline.js';

/** The morning after the fixtures of format 1 were made. */
const START = Date.UTC(2026, 11, 27, 9);
/** So that no page shows an address of the computer that runs the test. */
const FROM_A_SCHOOL = { Host: 'aula.test', 'X-Forwarded-For': '192.0.2.7' };

/** Every screen's markup is left here, to compare with another commit's when only a digest differs. */
const WHOLE = projectPath('.cache/recorded');

const digest = (content) => crypto.hash('sha256', content).slice(0, 10);

/** Ids, codes and the calendar become the same in every run. */
function makeRepeatable() {
  const [bytes, tokens, numbers] = [seeded(1), seeded(2), seeded(3)];
  const draw = (size, random) => Buffer.from(Array.from({ length: size }, () => random(256)));
  const spies = [
    vi.spyOn(crypto, 'randomBytes').mockImplementation((size) => draw(size, bytes)),
    vi.spyOn(crypto, 'randomUUID').mockImplementation(() => draw(16, tokens).toString('hex')),
    vi.spyOn(crypto, 'randomInt').mockImplementation(numbers),
  ];
  syncBuiltinESMExports();
  vi.useFakeTimers({ toFake: ['Date'], now: START });
  vi.stubEnv('TZ', 'UTC');
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
    vi.useRealTimers();
  });
}

/** A visitor whose every screen goes into the recording. */
class RecordedVisitor extends Visitor {
  request(path, { headers = {}, ...rest } = {}) {
    return super.request(path, { ...rest, headers: { ...FROM_A_SCHOOL, ...headers } });
  }

  async send(sent) {
    vi.setSystemTime(Date.now() + 1000);
    const { lastReply } = this;
    await super.send(sent);
    // After a redirect, the page that it led to has been noted already.
    if (this.lastReply !== lastReply) return this;
    this.lastReply = this.reply;
    const swapped = sent.swaps ? [`<swapped ${this.swapped.join()}>`] : [];
    this.recording.note(`${this.name} ${sent.fields ? 'POST' : 'GET'} ${sent.path} ${this.status}`, [
      ...swapped,
      ...outline(this.document),
    ]);
    return this;
  }

  async download(path) {
    const { status, headers, body } = await request(this.server.url)
      .get(path)
      .set({ ...FROM_A_SCHOOL, 'Accept-Language': this.language, Cookie: this.cookie })
      .responseType('blob');
    const type = headers['content-type'];
    if (type.startsWith('text/html'))
      return this.recording.note(`${this.name} GET ${path}`, outline(parse(String(body))));
    const text = type.startsWith('text/') && body.toString(type.includes('utf-16') ? 'utf16le' : 'utf8');
    const lines = text ? text.split(/\r?\n/).slice(0, 200) : [];
    this.recording.note(`${this.name} GET ${path} ${status}`, [
      type,
      headers['content-disposition'],
      ...lines,
      `<${digest(body)}>`,
    ]);
  }
}

/** The site on a copy of a fixture, with all that its visitors see written down. */
export async function startRecording(fixture) {
  makeRepeatable();
  const source = projectPath('test/store/fixtures', fixture);
  const folder = scratchFolder();
  cpSync(join(source, 'data'), folder, { recursive: true });
  const server = await startServer({ folder });
  server.advance(JSON.parse(readFileSync(join(folder, 'clock/play.json'), 'utf8')).data - 1_000_000);
  const [written, whole, known] = [[], [], new Set()];

  const recording = {
    server,
    pages: JSON.parse(readFileSync(join(source, 'pages.json'), 'utf8')),

    /** A screen is the digest of all its markup, and the texts that no earlier screen had, which keeps the file short. */
    note(title, lines) {
      written.push(`# ${withoutIds(title).replace('/room/ID', '')} [${digest(lines.join('\n'))}]`);
      whole.push(written.at(-1), ...lines);
      for (const text of lines.map((line) =>
        line
          .replace(/<[^>]*>/g, '')
          .trim()
          .slice(0, 160),
      )) {
        if (text && !known.has(text) && known.add(text)) written.push(text);
      }
    },

    visitor(name, { cookie = '', ...options } = {}) {
      const cookies = new Map(cookie ? cookie.split('; ').map((pair) => pair.split('=')) : []);
      return Object.assign(new RecordedVisitor(server, options), { name, cookies, recording });
    },

    async teacher(options) {
      const teacher = await recording.visitor('teacher', options).open('/teacher');
      return teacher.press('main button', { name: 'Teacher', password: PASSWORD });
    },

    expectAsRecorded(name) {
      mkdirSync(WHOLE, { recursive: true });
      writeFileSync(join(WHOLE, `${name}.txt`), whole.join('\n'));
      return expect(`${written.join('\n')}\n`).toMatchFileSnapshot(`golden/${name}.txt`);
    },
  };
  return recording;
}
