import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { version } from '../../../../package.json';
import { expectWorkingPackage } from '../../test/installed-package';
import { TOKEN } from '../../test/open-workspace';
import { listening, temporaryFolder } from '../../test/parapet';

// Each test installs and builds the whole workspace.
vi.setConfig({ testTimeout: 15 * 60_000 });

// As in a user's shell, with nothing that the npm around this test has set.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache)$)|INIT_CWD|NODE_ENV|VITEST)/.test(name),
  ),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

/** The files as they are now, committed or not, as a repository with nothing installed. */
function freshRepository() {
  const folder = join(temporaryFolder(), 'a checkout');
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(folder, file));
  run(folder, 'git', 'init', '--quiet');
  run(folder, 'git', 'add', '--all');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  run(folder, 'git', ...author, 'commit', '--quiet', '--no-gpg-sign', '--message=Test');
  return folder;
}

async function expectConsoleAndMock(url) {
  const html = await (await fetch(url)).text();
  const script = /\/assets\/[^"]+\.js/.exec(html)[0];
  for (const path of [script, '/saml/ssoLogin', '/__mock/', '/__mock/docs', '/__mock/scenarios']) {
    expect((await fetch(new URL(path, url))).status, path).toBe(200);
  }
}

async function expectWorkingCommand(parapet, cwd) {
  expect(run(cwd, parapet, '--version')).toBe(`${version}\n`);
  expect(run(cwd, parapet, '--help')).toMatch(/mock[^]+serve/);
  await expectConsoleAndMock((await listening(parapet, ['--port', '0'], { cwd, env })).url);
  await expectSampleAlerts(parapet, [], cwd);
}

/** The real platform: its threads, DuckDB's binary, the starter rules and the console. */
async function expectSampleAlerts(program, args, cwd) {
  const open = [...args, 'open', '--sample', '--port', '0'];
  const { url, stop } = await listening(program, open, {
    cwd,
    env: { ...env, PARAPET_TOKEN: TOKEN },
  });
  const get = async (path) =>
    (await fetch(`${url}/ui/ext/v1/${path}`, { headers: { 'x-session-token': TOKEN } })).json();
  await expect.poll(() => get('coverage'), { timeout: 60_000 }).not.toHaveProperty('importing');
  expect((await get('alerts')).total).toBeGreaterThan(10);
  expect(await (await fetch(url)).text()).toMatch(/\/assets\/[^"]+\.js/);
  await stop();
}

test('a fresh clone starts, and its tarball gives the command and the typed imports', async () => {
  const repository = freshRepository();
  const started = await listening('npm', ['start', '--', '--port', '0'], { cwd: repository, env });
  await expectConsoleAndMock(started.url);
  await started.stop();
  await expect(fetch(started.url), 'the server ends with npm').rejects.toThrow();
  await expectSampleAlerts('npm', ['start', '--'], repository);

  const project = temporaryFolder();
  run(repository, 'npm', 'pack', '--pack-destination', project);
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  run(project, 'npm', 'install', `./parapet-console-${version}.tgz`);
  const modules = join(project, 'node_modules');
  // What is bundled is not installed as well.
  const { dependencies } = JSON.parse(readFileSync(join(modules, 'parapet-console/package.json')));
  expect(Object.keys(dependencies)).toEqual(['@duckdb/node-api', 'piscina']);
  expect(readdirSync(modules)).not.toContain('fastify');
  await expectWorkingCommand(join(modules, '.bin/parapet'), project);

  expectWorkingPackage(project, run);
});

test('a global install from a git URL builds itself', async () => {
  const url = `git+${pathToFileURL(freshRepository())}`;
  const prefix = join(temporaryFolder(), 'global');
  mkdirSync(join(prefix, 'lib'), { recursive: true });
  run(prefix, 'npm', 'install', '--global', '--install-links', '--prefix', prefix, url);
  await expectWorkingCommand(join(prefix, 'bin/parapet'), prefix);
});
