import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';
import express, { Router } from 'express';
import request from 'supertest';
import { expect, test } from 'vitest';
import { projectPath } from '../../src/lib/project.js';
import { createApp } from '../../src/web/http/app.js';
import { staticFiles } from '../../src/web/http/static-files.js';
import { route } from '../../src/web/http/visit.js';
import { scratchFolder, startServer } from '../support/server.js';

const assets = JSON.parse(readFileSync(projectPath('dist/assets.json'), 'utf8'));
const SOUND = Object.values(assets).find((file) => file.endsWith('.wav'));
const sound = readFileSync(projectPath('dist/public', SOUND));

/** Sends exactly these headers and chunks, and returns the reply's bytes as they came. */
async function send(server, path, headers = {}, chunks = undefined) {
  const sent = httpRequest(server.url + path, { method: chunks ? 'POST' : 'GET', headers, agent: server.agent });
  for (const chunk of chunks ?? []) sent.write(chunk);
  const [[reply]] = await Promise.all([once(sent.end(), 'response'), once(sent, 'finish')]);
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}

test.each([{}, { 'Accept-Encoding': 'gzip, deflate, br' }])(
  'a range of a sound is its own bytes, with %j',
  async (accepts) => {
    const server = await startServer();
    const { status, headers, body } = await send(server, `/static/${SOUND}`, { ...accepts, Range: 'bytes=8-99' });
    expect([status, headers['content-range'], headers['content-encoding']]).toEqual([
      206,
      `bytes 8-99/${sound.length}`,
      undefined,
    ]);
    expect(body).toEqual(sound.subarray(8, 100));

    const beyond = await send(server, `/static/${SOUND}`, { ...accepts, Range: `bytes=${sound.length}-` });
    expect([beyond.status, beyond.headers['content-range'], beyond.headers['cache-control']]).toEqual([
      416,
      `bytes */${sound.length}`,
      undefined,
    ]);
    expect((await send(server, `/static/${SOUND}`, { ...accepts, 'If-Match': '"other"' })).status).toBe(412);
  },
);

test.each([
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['gzip, deflate', 'gzip', gunzipSync],
  ['identity', undefined, (bytes) => bytes],
])('a browser that accepts %s gets a whole file in the smallest of them', async (accepted, encoding, unpack) => {
  const { headers, body } = await send(await startServer(), `/static/${SOUND}`, { 'Accept-Encoding': accepted });
  expect([headers['content-encoding'], unpack(body).equals(sound)]).toEqual([encoding, true]);
  expect(headers).toMatchObject({
    'content-type': expect.stringMatching(/^audio\/wav/),
    'cache-control': 'public, max-age=31536000, immutable',
    vary: 'Accept-Encoding',
  });
});

test.each(['/static', '/static/', '/static/nothing.css'])("%s gets the site's own 404", async (path) => {
  const { status, headers } = await send(await startServer(), path);
  expect([status, headers['content-type'], headers['cache-control']]).toEqual([
    404,
    'text/html; charset=utf-8',
    'no-store',
  ]);
});

test('static files are served from an install inside a dot-folder', async () => {
  const folder = join(scratchFolder(), '.npm/recreo');
  cpSync(projectPath('dist/public', SOUND), join(folder, SOUND));
  await request(express().use(staticFiles(folder)))
    .get(`/${SOUND}`)
    .expect(200);
});

test('an oversized body is read to its end and refused, whether or not it states its length', async () => {
  const server = await startServer();
  const chunks = Array(100).fill(Buffer.alloc(100_000, 'a'));
  for (const headers of [{}, { 'Content-Length': 10_000_000 }]) {
    const { status, body } = await send(server, '/hangman', headers, chunks);
    expect([status, String(body)]).toEqual([413, expect.stringContaining('64 kB')]);
  }
});

test('a body at the limit, an empty one and one of an odd type are read; a compressed one is not', async () => {
  const server = await startServer();
  const statusOf = async (headers, chunks) => (await send(server, '/hangman', headers, chunks)).status;
  // A 403 means that the form was read, and lacked its token.
  expect(await statusOf({}, ['a'.repeat(64_000)])).toBe(403);
  expect(await statusOf({}, ['a'.repeat(64_001)])).toBe(413);
  expect(await statusOf({}, [])).toBe(403);
  expect(await statusOf({ 'Content-Type': 'odd; charset=' }, ['a=1'])).toBe(403);
  expect(await statusOf({ 'Content-Encoding': 'gzip' }, [gzipSync('a=1')])).toBe(400);
});

test('a write to request.session fails loudly, in a new, a stored or a renewed session', async () => {
  const write = (visit) => {
    visit.request.session.language = 'es';
    visit.response.end();
  };
  const router = Router()
    .get('/write', route(write))
    .get(
      '/renew',
      route((visit) => visit.renewSession({}).then(() => write(visit))),
    )
    .get(
      '/update',
      route(async (visit) => {
        await visit.updateSession((values) => ({ ...values, language: 'en' }));
        visit.response.end();
      }),
    )
    .get(
      '/read',
      route((visit) => void visit.response.end(visit.session.language)),
    );
  const errors = [];
  const { sessions } = (await startServer()).services;
  const log = (_message, error) => errors.push(error);
  const browser = request.agent(createApp([{ router }], { sessions, log, trustProxy: 'loopback' }));

  await browser.get('/write').expect(500);
  await browser.get('/update').expect(200);
  await browser.get('/write').expect(500);
  await browser.get('/read').expect(200, 'en');
  await browser.get('/renew').expect(500);
  expect(errors).toEqual(
    Array(3).fill(expect.objectContaining({ name: 'TypeError', message: expect.stringContaining('language') })),
  );
});
