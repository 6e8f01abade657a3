import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { parapet, startParapet, temporaryFolder } from '../test/parapet';

test('with no command it runs the mock, and a second on that port gets one line', async () => {
  const mock = await startParapet('--seed', '7', '--quiet');
  expect((await fetch(`${mock.url}/__mock/scenarios`)).status).toBe(200);

  const { port } = new URL(mock.url);
  for (const command of [['mock'], ['serve', '--upstream', mock.url]]) {
    const { status, stderr } = parapet(...command, '--port', port);
    expect([status, stderr]).toEqual([1, expect.stringMatching(`^Port ${port} is already .*\n$`)]);
  }
  expect(await mock.stop()).toBe(0);
});

test('it gives its version and lists its scenarios', () => {
  expect(parapet('--version').stdout).toBe(`${version}\n`);
  expect(parapet('scenarios').stdout).toMatch(/^default +\w.+$/m);
});

test('a command that reads no logs starts without the dependencies that are not bundled', () => {
  const folder = temporaryFolder();
  for (const path of ['package.json', 'dist/cli.js', 'dist/lib', 'dist/scenarios']) {
    cpSync(path, join(folder, path), { recursive: true });
  }
  const { status, stderr } = spawnSync(process.execPath, ['dist/cli.js', 'scenarios'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([0, '']);
});

test.each([
  [['--port', '70000'], 'from 0 to 65535'],
  [['--seed', '1.5'], 'whole number'],
  [['--scenario', 'defualt'], 'There is no scenario "defualt"'],
  [['--allow-origin', 'https://a.example;script-src'], 'http or https origin'],
  [['serve'], '--upstream'],
  [['serve', '--upstream', 'https://platform.example/api'], 'no path'],
  [['sevre'], "unknown command 'sevre'"],
])('%j is refused with its cause', (args, cause) => {
  const { status, stderr } = parapet(...args);
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(stderr).not.toContain('    at ');
});
