import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { createServer } from '@parapet/platform-server/server';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../../../cli/test/parapet';
import { addressToBind } from '../../src/server/exposure';
import { refuseOutsiders } from '../../src/server/outsiders';
import { PASSWORD, runTeam } from './team';

const publicUrl = 'https://parapet.example';
const tls = { cert: 'cert', key: 'key' };
const proxies = ['192.0.2.0/28'];

test.each([
  [{ host: '0.0.0.0', tls }, false, 'no accounts yet'],
  [{ host: '127.0.0.1', proxies, publicUrl }, false, 'no accounts yet'],
  [{ host: '0.0.0.0' }, true, 'without TLS'],
  [{ host: '127.0.0.1', publicUrl }, true, 'without TLS'],
  [{ host: '::', proxies }, true, '--public-url'],
  [{ host: '::', proxies, publicUrl: 'http://parapet.example' }, true, 'the https address'],
])('%j, with accounts: %s, is refused: %s', (exposure, hasAccounts, why) => {
  expect(() => addressToBind(exposure, hasAccounts)).toThrow(why);
});

test('accounts, with TLS or a proxy, allow any address', () => {
  expect(addressToBind({ host: '0.0.0.0', tls }, true)).toBe('0.0.0.0');
  expect(addressToBind({ host: '[::]', proxies, publicUrl }, true)).toBe('::');
});

test.each([
  ['192.0.2.7', { host: 'parapet.example' }, 'in'],
  ['::ffff:192.0.2.7', { host: 'inner:4400', 'x-forwarded-host': 'Parapet.example:443' }, 'in'],
  ['127.0.0.1', { host: 'localhost:4400' }, 'in'],
  ['192.0.2.16', { host: 'parapet.example' }, 'is not a proxy'],
  ['192.0.2.16', { host: 'localhost' }, 'is not a proxy'],
  ['192.0.2.7', { host: 'other.example' }, 'must pass on parapet.example'],
  ['192.0.2.7', { host: '127.0.0.1', 'x-forwarded-for': '198.51.100.1' }, 'must pass on'],
  ['127.0.0.1', { host: 'parapet.example' }, 'answers only as'],
  ['192.0.2.7', { host: 'parapet.example', origin: 'https://other.example' }, 'Another site'],
])('with a proxy, a call from %s with %j gets "%s"', async (remoteAddress, headers, answer) => {
  const app = await createServer({ behindProxy: true, proxies });
  onTestFinished(() => app.close());
  app.addHook('onRequest', refuseOutsiders({ host: '::', proxies, publicUrl }));
  app.get('/', () => 'in');
  const { body, statusCode } = await app.inject({ url: '/', remoteAddress, headers });
  expect([statusCode, body]).toEqual([
    answer === 'in' ? 200 : 403,
    expect.stringContaining(answer),
  ]);
});

test('behind a proxy, cookies are secure and named for the public address', async () => {
  const server = await runTeam({ proxies: ['127.0.0.1'], publicUrl });
  const { headers } = await server.enter('ben', PASSWORD, {
    host: 'parapet.example',
    origin: publicUrl,
  });
  expect(headers['set-cookie']).toEqual([
    expect.stringMatching(/^parapet_session=.*HttpOnly; Secure/),
    expect.stringMatching(/^parapet_token=.*Secure/),
  ]);
  expect(server.newLink('ben')).toContain(`${publicUrl}/saml/link?`);
});

test('with a certificate it serves HTTPS, under any name that the certificate has', async () => {
  const cwd = temporaryFolder();
  const make = `req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1
    -subj /CN=parapet -addext subjectAltName=DNS:parapet.example -keyout key -out cert`;
  execFileSync('openssl', make.split(/\s+/), { cwd, stdio: 'pipe' });
  const [cert, key] = ['cert', 'key'].map((name) => readFileSync(join(cwd, name), 'utf8'));
  const server = await runTeam({ tls: { cert, key } });
  expect(server.url).toMatch(/^https:\/\/127\.0\.0\.1:/);
  const asked = get(server.newLink('ben'), { ca: cert, headers: { host: 'parapet.example' } });
  const [answer] = await once(asked, 'response');
  expect(answer.resume().headers['set-cookie'][0]).toMatch(/HttpOnly; Secure/);
});
