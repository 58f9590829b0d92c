// Synthesises public/sounds. Run it with `npx tsx src/tooling/make-sounds.ts`; it gives the same bytes each time.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { projectPath } from '../lib/project.js';
import type { SoundName } from '../web/render/sounds.js';

const RATE = 11_025;
const PEAK = 0.8;
const FADE_OUT_SECONDS = 0.15;

/** A sound that begins at `start`: its level at each moment since then. Times are in seconds. */
interface Voice {
  start: number;
  length: number;
  level(time: number): number;
}

let draws = 0;

/** From 0 up to 1, in the same order on every run. */
function chance(): number {
  return createHash('sha256').update(String(draws++)).digest().readUInt16LE() / 2 ** 16;
}

/** `pitch` is a MIDI note number, and `harmonics` the strength of each multiple of its frequency. */
function note(start: number, length: number, pitch: number, harmonics: number[]): Voice {
  const radians = 2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12);
  const wave = (time: number): number =>
    harmonics.reduce((sum, strength, index) => sum + strength * Math.sin(radians * (index + 1) * time), 0);
  return { start, length, level: (time) => wave(time) * Math.min(1, time / 0.01) * (1 - time / length) ** 1.5 };
}

/** A burst of noise through a resonance, which differs from one pair of hands to the next. */
function clap(start: number, strength: number): Voice {
  const damping = 0.8;
  const pull = 2 * damping * Math.cos((2 * Math.PI * (800 + 1700 * chance())) / RATE);
  let [last, beforeLast] = [0, 0];
  const level = (time: number): number => {
    const noise = (2 * chance() - 1) * Math.exp(-time / 0.009);
    [last, beforeLast] = [noise + pull * last - damping ** 2 * beforeLast, last];
    return last * strength;
  };
  return { start, length: 0.05, level };
}

function applause(start: number, length: number, strength: number): Voice[] {
  return Array.from({ length: Math.round(length * 90) }, () => {
    const along = chance();
    const swell = Math.min(1, 0.3 + along * 6, (1 - along) * 2);
    return clap(start + along * length, strength * swell * (0.4 + 0.6 * chance()));
  });
}

/** Noise that dies away. The smaller `brightness` is, from 0 to 1, the deeper it sounds. */
function rush(start: number, length: number, brightness: number): Voice {
  let last = 0;
  const level = (time: number): number => {
    last += (2 * chance() - 1 - last) * brightness;
    return (last / Math.sqrt(brightness)) * Math.min(1, time / 0.02) * (1 - time / length) ** 2;
  };
  return { start, length, level };
}

/** Clicks that come ever more slowly, as a die or a ball does to rest. */
function rattle(count: number, seconds: number): Voice[] {
  return Array.from({ length: count }, (_, index) =>
    clap(seconds * (0.4 + (0.6 * index) / count) * (index / count), 1),
  );
}

function mix(voices: Voice[]): number[] {
  const seconds = Math.max(...voices.map(({ start, length }) => start + length));
  const samples = new Array<number>(Math.ceil(seconds * RATE)).fill(0);
  for (const { start, length, level } of voices) {
    const first = Math.floor(start * RATE);
    for (let index = 0; index < Math.floor(length * RATE); index++) {
      samples[first + index] = (samples[first + index] ?? 0) + level(index / RATE);
    }
  }
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const fade = (index: number): number => Math.min(1, (samples.length - index) / (FADE_OUT_SECONDS * RATE));
  return samples.map((sample, index) => (sample / loudest) * PEAK * fade(index));
}

/** Mono, 8-bit PCM: the one format that every browser plays with no codec. */
function wav(samples: number[]): Buffer {
  // A RIFF chunk has an even length.
  const data = Buffer.from(samples.slice(samples.length % 2).map((sample) => Math.round(128 + sample * 127)));
  const header = Buffer.alloc(44);
  header.write('RIFF');
  header.writeUInt32LE(36 + data.length, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20); // PCM
  header.writeUInt16LE(1, 22); // channels
  header.writeUInt32LE(RATE, 24);
  header.writeUInt32LE(RATE, 28); // bytes a second
  header.writeUInt16LE(1, 32); // bytes a sample
  header.writeUInt16LE(8, 34); // bits a sample
  header.write('data', 36);
  header.writeUInt32LE(data.length, 40);
  return Buffer.concat([header, data]);
}

const BELL: number[] = [1, 0.2, 0.1];
const BRASS: number[] = [1, 0.6, 0.45, 0.3, 0.15];

const SOUNDS: Record<SoundName, Voice[]> = {
  applause: [note(0, 0.3, 76, BELL), note(0.11, 0.5, 81, BELL), ...applause(0.1, 1.7, 0.6)],
  wrong: [note(0, 0.35, 58, BRASS), note(0.28, 0.35, 57, BRASS), note(0.56, 0.8, 53, BRASS)],
  lifeline: [72, 76, 79, 83, 86].map((pitch, index) => note(index * 0.07, 0.4, pitch, BELL)),
  win: [
    ...[60, 64, 67, 72, 67].map((pitch, index) => note(index * 0.15, 0.25, pitch, BRASS)),
    ...[60, 67, 72, 76].map((pitch) => note(0.8, 1.5, pitch, BRASS)),
    ...applause(0.9, 2.1, 1.4),
  ],
  right: [note(0, 0.2, 79, BELL), note(0.09, 0.35, 84, BELL)],
  miss: [note(0, 0.2, 55, BRASS), note(0.13, 0.3, 51, BRASS)],
  die: [...rattle(8, 0.6), note(0.55, 0.25, 60, [0.3])],
  spin: [...rattle(24, 1.4), note(1.4, 0.5, 84, BELL)],
  splash: [rush(0, 0.6, 0.7), note(0, 0.12, 72, [0.6])],
  hit: [rush(0, 0.8, 0.06), note(0, 0.4, 36, BELL)],
  sunk: [
    rush(0, 0.8, 0.06),
    rush(0.3, 1.2, 0.04),
    ...[55, 52, 48].map((pitch, at) => note(0.5 + at * 0.25, 0.5, pitch, BELL)),
  ],
};

mkdirSync(projectPath('public/sounds'), { recursive: true });
for (const [name, voices] of Object.entries(SOUNDS)) {
  writeFileSync(projectPath('public/sounds', `${name}.wav`), wav(mix(voices)));
}
