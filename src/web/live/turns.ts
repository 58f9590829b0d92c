import { setImmediate } from 'node:timers/promises';

let coming: Promise<void> | undefined;

/**
 * The event loop's next turn, shared by all who wait for it. A whole class is then rendered before any socket is
 * written to, which is quicker than doing the two by turns.
 */
export function nextTurn(): Promise<void> {
  coming ??= setImmediate().then(() => {
    coming = undefined;
  });
  return coming;
}

/** For the teacher's screens, which list the whole class and so would hold up every pupil's. */
export async function afterPupils(): Promise<void> {
  await nextTurn();
  await nextTurn();
}
