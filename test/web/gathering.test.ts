import { EventEmitter } from 'node:events';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { gatherForms } from '../../src/web/http/gathering.js';

beforeEach(() => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
});

/** Each request takes 1 ms to answer. `waits` lists how long each was held before that. */
function quickServer() {
  const [gather, waits] = [gatherForms(), []];
  const send = (count, thenMs, method = 'POST') => {
    for (let sent = 0; sent < count; sent++) {
      const [response, sentAt] = [new EventEmitter(), Date.now()];
      gather({ method }, response, () => {
        waits.push(Date.now() - sentAt);
        setTimeout(() => response.emit('close'), 1);
      });
    }
    vi.advanceTimersByTime(thenMs);
  };
  return { send, waits };
}

test('a server with two forms under way holds nothing back', () => {
  const { send, waits } = quickServer();
  for (let move = 0; move < 3; move++) send(2, 1);
  expect(waits).toEqual([0, 0, 0, 0, 0, 0]);
});

test('on a busy server forms go through every 30 ms, until a lull ends the rush', () => {
  const { send, waits } = quickServer();
  send(3, 0);
  for (let move = 0; move < 10; move++) send(1, 6);
  expect(waits.splice(0)).toEqual([0, 0, 0, 30, 24, 18, 12, 6, 30, 24, 18, 12, 6]);
  send(1, 8);
  send(1, 0);
  expect(waits).toEqual([8, 0]);
});

test('sixteen forms wait for no more', () => {
  const { send, waits } = quickServer();
  send(3, 0);
  send(15, 1);
  expect(waits.splice(0)).toEqual([0, 0, 0]);
  send(1, 0);
  expect(waits).toEqual([...Array(15).fill(1), 0]);
});

test('a page is never held', () => {
  const { send, waits } = quickServer();
  send(4, 0);
  send(1, 0, 'GET');
  expect(waits).toEqual([0, 0, 0, 0]);
});
