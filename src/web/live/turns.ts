import { setImmediate } from 'node:timers/promises';

let coming: Promise<void> | undefined;

/**
 * The event loop's next turn, shared by all who wait for it. Node holds back what they write until the last of them is
 * done, and rendering a whole class and then sending it is quicker than doing the two by turns.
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
