/** Two words in class. Every third pupil loses the first; every fourth is cut short on the second by the teacher. */
export async function playInClass(lesson, { midway }) {
  await lesson.start('hangman-class', { words: 'oso; Hiberna\nala', misses: 1 });
  const done = Object.fromEntries(lesson.pupils.map(({ name }) => [name, { right: 0, wrong: 0, unanswered: 0 }]));
  const play = async (pupil, letters, outcome) => {
    for (const letter of letters) await pupil.press(`#key-${letter}`);
    await pupil.resend();
    done[pupil.name][outcome]++;
  };
  await Promise.all(
    lesson.pupils.map((pupil, index) => (index % 3 === 0 ? play(pupil, 'Z', 'wrong') : play(pupil, 'OS', 'right'))),
  );
  await midway();
  await Promise.all(
    lesson.pupils.map(async (pupil, index) => {
      await pupil.press('#continue');
      await (index % 4 === 0 ? play(pupil, 'A', 'unanswered') : play(pupil, 'AL', 'right'));
    }),
  );
  await lesson.teacher.press('#end-game');
  return done;
}
