import { expect, test } from 'vitest';
import { projectPath } from '../../src/lib/project.js';
import { fixture } from '../school/banks/import/support.js';
import { describeInChromium, expectText, inspect, newPage } from '../support/chromium.js';
import { startServer } from '../support/server.js';
import { signUp } from '../support/teacher.js';

async function teacherAtBanks(options) {
  const server = await startServer({ shortcuts: false });
  const page = await signUp(await newPage(server, options), server);
  await page.click('.tabs [href="/teacher/banks"]');
  return page;
}

describeInChromium('banks in Chromium', () => {
  test('with scripts off, a teacher sets up, imports a Moodle file and plays it', async () => {
    const page = await teacherAtBanks({ scripts: false });
    await page.setInputFiles('[name=file]', projectPath('test/school/banks/import/fixtures/moodle.xml'));
    await page.click('#preview');
    await inspect(page, 'banks-preview');
    await page.click('#save');
    await inspect(page, 'banks-imported');
    await page.click('#offer');
    const bankPage = page.url();
    await page.click('#play-millionaire');
    await page.fill('[name=name]', 'Ana');
    await page.press('[name=name]', 'Enter');
    await page.click('#continue');
    expect(await page.textContent('#question')).toMatch(/H2O|La etiqueta|Metal líquido/);
    await page.goto(bankPage);
    await page.click('#play-hangman');
    await page.click('[value=bank]');
    await expectText(page, '#hint', 'Metal líquido');
    for (const letter of 'MERCUIO') await page.click(`#key-${letter}`);
    expect(await page.textContent('#game-over')).toContain('You won');
  });

  test('every page meets the standards, in Spanish', async () => {
    const page = await teacherAtBanks({ language: 'es' });
    const look = (name) => inspect(page, `banks-${name}`, { scrolls: true });
    await page.fill('[name=text]', '¿Capital de Perú?\tLima\tQuito\tCusco');
    await page.click('#preview');
    await look('columns');
    await page.goto('/teacher/banks/import');
    await page.fill('[name=text]', `${fixture('bank.gift')}\n\nSeis por siete {=42}\n\nAve {=ñandú}\n\nOpina {}`);
    await page.click('#preview');
    await look('preview');
    await page.click('#save');
    await page.click('#offer');
    await page.click('#manage > summary');
    await page.click('.deleting summary');
    await look('bank');
    await page.click('.rows .button');
    await page.setInputFiles('[name=picture]', {
      name: 'a.png',
      mimeType: 'image/png',
      buffer: await page.screenshot(),
    });
    await page.click('#save');
    await page.waitForSelector('#field-description-error');
    await look('editor');
    await page.fill('[name=description]', 'Un formulario');
    await page.click('#save');
    await page.waitForFunction(() => document.querySelector('.shown img')?.naturalWidth === 1024);
    await page.goto('/teacher/banks');
    await look('list');
    await page.goto('/hangman');
    await inspect(page, 'banks-hangman');
  });
});
