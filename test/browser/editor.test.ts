import { expect, test } from 'vitest';
import { fileOf, GIF } from '../school/banks/editor/support.js';
import { describeInChromium, inspect, newPage, SCRIPTS } from '../support/chromium.js';
import { startServer } from '../support/server.js';
import { signUp } from '../support/teacher.js';

const FILE = ['Uno {=a#Sí ~b}', 'Opina {}', 'Dos {#2:0.1}', 'Cuenta {}', 'Tres {=c#Sí ~d}', 'Cuatro {=x =y}'].join(
  '\n\n',
);

describeInChromium('the editor in Chromium', () => {
  test.each(SCRIPTS)('with $mode, a teacher writes, previews, reorders and moves questions', async ({ scripts }) => {
    const server = await startServer({ shortcuts: false });
    const page = await signUp(await newPage(server, { scripts, language: 'es' }), server);
    const look = (name) => scripts && inspect(page, `editor-${name}`, { scrolls: true });
    await page.goto('/teacher/banks');
    await page.fill('[name=text]', FILE);
    await page.click('#preview');
    await page.click('#save');

    await page.click('#add-matching');
    await page.fill('#field-text', 'Empareja cada **fórmula**');
    await page.fill('#field-prompt-0', '\\(\\frac{1}{2}mv^2\\)');
    await page.fill('#field-match-0', 'Energía');
    await page.click('#more');
    await page.fill('#field-match-5', 'Un punto');
    await page.click('.many summary');
    const { name, bytes } = fileOf('dot.gif', GIF);
    await page.setInputFiles('[name=further-picture]', { name, mimeType: 'image/gif', buffer: bytes });
    await page.fill('[name=further-description]', 'Algo pequeño');
    await page.selectOption('[name=further-place]', 'prompt-5');
    await page.click('#preview');
    await page.waitForSelector('.rehearsal img');
    await look('matching');
    await page.press('#field-match-0', 'Enter');

    await page.click('#add-gaps');
    await page.fill('#field-text', 'El [[*gato|perro]] tiene [[#4]] patas\ny dice [[miau]].');
    await page.click('#preview');
    await page.click('#formatting summary');
    await page.click('#answers summary');
    await look('gaps');
    await page.click('#save');

    await page.check('#question-6 [name=question]');
    await page.click('#to-up');
    await page.waitForSelector('#question-6 + #question-5');
    await page.click('#step-up');
    await page.waitForSelector('#question-6 + #question-4');
    await look('bank');
    await page.click('#move-ticked');
    await page.fill('[name=name]', 'Huecos');
    await look('move');
    await page.press('[name=name]', 'Enter');
    expect(await page.textContent('.done')).toBe('1 pregunta movida.');

    await page.click('#import');
    await page.fill('[name=text]', `${FILE}\n\nCinco {T}`);
    await page.click('#preview');
    await look('duplicates');
    await page.click('#save-new');
    expect(await page.textContent('.done')).toBe('1 pregunta importada.');
  });
});
