import { pick } from '../../src/engine/random.js';
import { fileOf, GIF, importBank } from '../school/banks/editor/support.js';

/** These end, pause or leave a game, and a test presses them on purpose. */
const CUTS_SHORT = /\/(end|pause|lobby|leave|resign|walk|finish|preferences|delete|rematch|skip|stand-in)\b/;
const TYPED = { bet: { chips: 2 } };

const targetOf = (control) => control.getAttribute('href') ?? control.closest('form')?.getAttribute('action');

/**
 * Presses something on a game's page, as someone might who mostly knows the answers: in `importVariedBank` and in
 * `quizCsv`, the right option ends with a digit. It returns false if there was nothing to press.
 */
export async function wander(visitor, random) {
  const controls = visitor
    .all(visitor.has('#modal button') ? '#modal button' : '#stage button,#stage a[hx-get]')
    .filter((control) => !control.hasAttribute('disabled') && !CUTS_SHORT.test(targetOf(control) ?? '/end'));
  const likely = controls.filter(
    ({ id, text, attributes: { name, value } }) =>
      ['spin', 'bet', 'continue'].includes(id) ||
      ['random', 'ready'].includes(value) ||
      (name === 'answer' && /\d$/.test(text.trim())),
  );
  if (controls.length === 0) return false;
  const control = pick(likely.length > 0 && random(10) < 6 ? likely : controls, random);
  await visitor.press(control, TYPED[control.id]);
  return true;
}

/** Everyone in a room looks at their screen and presses something; whoever leads the game does so less often. */
export async function wanderInClass({ teacher, projector, pupils }, rounds, random) {
  for (let round = 0; round < rounds && !teacher.has('#game-over'); round++) {
    for (const pupil of pupils) if (random(5) > 0) await wander(await pupil.reload(), random);
    await projector.reload();
    await teacher.reload();
    if (random(3) > 0) await wander(pick([teacher, projector], random), random);
    teacher.server.advance(4000);
  }
}

const VARIED = [
  'Question,Right,Wrong 1,Wrong 2,Wrong 3,Wrong 4,Wrong 5,Category,Level,Explanation',
  ...Array.from({ length: 12 }, (_, at) => {
    const wrong = ['one', 'two <b>', 'tres & más', 'four', 'five'].map((text, place) => (place <= at % 5 ? text : ''));
    return [
      `What is thrice ${at}?`,
      at * 3,
      ...wrong,
      ['Sums', 'Tables'][at % 2],
      1 + (at % 3),
      at % 2 ? 'Add it up.' : '',
    ];
  }),
  `${'A long question goes on and on. '.repeat(7)}Which?,Room 101,Another,None of the above,,,,Sums,2,`,
  'Whales are fish.,False,,,,,,Tables,1,They are mammals.',
  'Seven is odd.,True,,,,,,Sums,,',
  'A shape with six sides,hexagon,,,,,,Shapes,1,',
  'Doce meses,año,,,,,,Shapes,2,',
].join('\n');

/** Every kind of question, with a picture, long text, markup and two to six options. It is offered to the site. */
export async function importVariedBank(teacher) {
  const bank = await importBank(teacher, VARIED, 'Varied');
  for (const question of [1, 16]) {
    await teacher.open(`/teacher/banks/${bank}/questions/${question}`);
    await teacher.press('#save', { picture: fileOf('dot.gif', GIF), description: 'A dot' });
  }
  await teacher.press(
    teacher
      .all('form')
      .find((form) => form.getAttribute('action').endsWith('/offer'))
      .querySelector('button'),
  );
  return bank;
}
