import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openWorkspace } from '../../test/open-workspace';
import { parapetWith, temporaryFolder } from '../../test/parapet';

const PASSWORD = 'sieben grüne Laternen';

function commandsOn(workspace = join(temporaryFolder(), 'workspace')) {
  const run = (line, input = '') =>
    parapetWith({ input }, ...line.split(' '), '--workspace', workspace);
  return { workspace, run };
}

const enter = async ({ url }, name, password) =>
  (
    await fetch(`${url}/saml/ssoLogin`, {
      method: 'POST',
      body: new URLSearchParams({ name, password }),
      redirect: 'manual',
    })
  ).status;

test('accounts and tokens are managed alike before the platform runs and while it does', async () => {
  const { workspace, run } = commandsOn();
  expect(run('user add ada', `${PASSWORD}\r\n`).stdout).toContain('Added ada as administrator.');
  const early = run('token add early --role Read_Only').stdout;
  expect(early).toMatch(/^parapet_[\da-f]{64}\n$/);

  const server = await openWorkspace(workspace);
  onTestFinished(() => server.stop());
  expect(server.link).toBe(`${server.url}/`);
  const fromPowerShell = Buffer.from(`\uFEFF${PASSWORD}\r\n`, 'utf16le');
  expect(run('user add ben', fromPowerShell).stdout).toContain('Added ben as analyst.');
  expect([await enter(server, 'ada', PASSWORD), await enter(server, 'ben', PASSWORD)]).toEqual([
    303, 303,
  ]);
  expect(JSON.parse(run('user list --json').stdout)).toMatchObject([
    { name: 'ada', role: 'administrator', sessions: 1 },
    { name: 'ben', role: 'analyst', signIn: 'password' },
  ]);
  expect(run('link --user ben').stdout).toContain('/saml/link?code=');

  expect(run('user passwd ben', 'acht blaue Laternen').status).toBe(0);
  expect(await enter(server, 'ben', 'acht blaue Laternen')).toBe(303);
  expect(run('user remove ben').status).toBe(0);
  expect(await enter(server, 'ben', 'acht blaue Laternen')).toBe(401);
  expect(run('user remove ada')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('last administrator'),
  });

  const withToken = async () =>
    (await server.call('GET', 'alerts', undefined, { 'x-session-token': early.trim() })).status;
  expect(await withToken()).toBe(200);
  expect(run('token revoke early').status).toBe(0);
  expect(await withToken()).toBe(401);
  expect(run('token list').stdout).toMatch(/early +read-only +revoked/);
});

test.each([
  ['user list', 'is not a workspace'],
  ['user add ada', 'pipe it in'],
  ['user add ada --role owner', 'Give one of'],
  ['user add ada --password x', 'unknown option'],
  ['open --proxy 127.0.0.1 --public-url https://parapet.example', 'no accounts yet'],
  ['open --proxy proxy.example', "proxy's own IP address"],
  ['open --tls-cert package.json', 'both --tls-cert and --tls-key'],
  ['open --tls-cert package.json --tls-key package.json', 'Cannot serve TLS'],
  ['open --idle-limit 30', 'such as 45m'],
  ['open --oidc-issuer http://id.example', 'https address'],
  ['open --oidc-role analyst=soc', 'needs both'],
])('"%s" is refused, and makes no workspace', (line, why) => {
  const { workspace, run } = commandsOn();
  expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
  expect(existsSync(workspace)).toBe(false);
});
