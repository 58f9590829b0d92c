import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../../src/app/games.js';
import { projectPath } from '../../src/lib/project.js';
import { spawnServer } from '../support/process.js';
import { scratchFolder } from '../support/server.js';
import { startEveryGame } from '../support/solo-games.js';
import { Visitor } from '../support/visitor.js';

const run = promisify(execFile);

// It fetches packages, so it is left to CI.
test.runIf(process.env.CI)(
  'installed from npm pack, outside the checkout, it serves all five games',
  async () => {
    const folder = scratchFolder();
    const packed = await run('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', folder], {
      cwd: projectPath(),
    });
    const [{ filename }] = Object.values(JSON.parse(packed.stdout));
    await run('npm', ['install', '--global', '--prefix', folder, '--prefer-offline', join(folder, filename)], {
      cwd: folder,
    });
    const main = join(folder, 'bin/recreo');
    const { stdout } = await run(main, ['serve', '--help'], { env: { ...process.env, XDG_DATA_HOME: '/somewhere' } });
    expect(stdout).toContain('/somewhere/recreo');

    const server = await spawnServer(join(folder, 'data'), { main });
    onTestFinished(() => server.stop());
    const pupil = new Visitor(server);
    await startEveryGame(pupil);
    expect((await pupil.open('/')).all('.unfinished a')).toHaveLength(GAMES.length);
    expect((await pupil.request(pupil.find('script').getAttribute('src'))).status).toBe(200);
  },
  300_000,
);

test.skipIf(process.platform === 'win32')('the start script says so when Node is missing', () => {
  const { status, stdout } = spawnSync('/bin/sh', [projectPath('docs/start/Recreo.command')], {
    env: { PATH: '/nowhere' },
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([1, expect.stringContaining('needs Node.js')]);
});
