import { vi } from 'vitest';

/** A four-option question, unlike any other of a different `name`. */
export function question(name, details = {}) {
  const options = ['right', 'wrong 1', 'wrong 2', 'wrong 3'].map((option) => `${option} of ${name}`);
  const plain = { category: null, level: null, explanation: null, picture: null };
  return { kind: 'choice', text: `Question ${name}?`, ...plain, options, right: 0, keepOrder: false, ...details };
}

/** `counts` maps a level, or `none`, to how many cards have it. */
export function cardsOf(counts) {
  return Object.entries(counts).flatMap(([level, count]) =>
    Array.from({ length: count }, (_, index) => ({
      ...question(`${level}.${index}`, { level: Number(level) || null }),
      key: `${level}.${index}`,
    })),
  );
}

/** Makes every game on this server play these questions, as a teacher's bank would. */
export async function offerBank(server, questions) {
  vi.spyOn(server.services.banks, 'open').mockResolvedValue({
    ...(await server.services.banks.editions.publish(questions)),
    language: 'en',
  });
}

/** The letters of the question on show, read from the stored match. */
export function lettersOf(server, id) {
  const { climb } = server.stateOf('millionaire', id);
  const { right, options } = climb.log.questions[climb.asked - 1];
  return { right: 'ABCDEF'[right], wrong: 'ABCDEF'[(right + 1) % options.length] };
}
