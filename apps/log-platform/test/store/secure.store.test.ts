import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { desk, launch } from '../../../cli/test/log-desk';
import { runNginx } from '../../../cli/test/nginx';
import { NODE, run } from './support';

const PASSWORD = 'tr0ub4dor:&ü 3';

/** The cluster behind nginx, with a password and a certificate from a private authority. */
async function guarded({ folder, write }) {
  const openssl = (words, input) =>
    execFileSync('openssl', words.split(' '), { cwd: folder, input, stdio: 'pipe' });
  const certify = 'req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1';
  openssl(`${certify} -subj /CN=authority -keyout ca.key -out ca.pem`);
  openssl(
    `${certify} -subj /CN=node -addext subjectAltName=IP:127.0.0.1 -keyout node.key -out node.pem -CA ca.pem -CAkey ca.key`,
  );
  const users = write('users', `ana:${openssl('passwd -apr1 -stdin', PASSWORD)}`);
  chmodSync(folder, 0o755);
  const nginx = await runNginx(
    NODE,
    (site) => `server {
      ${/listen [\d.:]+/.exec(site)[0]} ssl;
      ssl_certificate ${folder}/node.pem; ssl_certificate_key ${folder}/node.key;
      auth_basic store; auth_basic_user_file ${users};
      client_max_body_size 100m;
      location / { proxy_pass ${NODE}; }
    }`,
  );
  onTestFinished(nginx.stop);
  return { url: nginx.url.replace('http', 'https'), ca: join(folder, 'ca.pem') };
}

test('a password and a private authority work, and the password is written nowhere', async () => {
  const at = desk();
  const { url, ca } = await guarded(at);
  const log = at.log('pc.json', [launch(0), launch(1)]);
  async function command(words, password = '') {
    const env = { PARAPET_STORE_PASSWORD: password };
    const result = await run([...words, '--workspace', at.workspace], env);
    expect(result.stdout + result.stderr).not.toMatch(/tr0ub4dor|YW5h/);
    return result;
  }
  const refusal = async (flags, password) => {
    const { status, stderr } = await command(['import', log, '--store', ...flags], password);
    expect(status).toBe(2);
    return stderr;
  };
  const signIn = [url, '--store-ca', ca, '--store-user', 'ana'];

  expect(await refusal([url])).toContain('--store-ca');
  expect(await refusal([url, '--store-ca', ca])).toContain('refused the sign-in');
  expect(await refusal(signIn, 'tr0ub4dor')).toContain('refused the sign-in');
  expect(await refusal(signIn)).toContain('PARAPET_STORE_PASSWORD');
  expect(await refusal([url.replace('//', '//ana:tr0ub4dor@')])).toContain('can see a password');

  const imported = await command(['import', log, '--store', ...signIn], PASSWORD);
  expect(imported).toMatchObject({ status: 0 });
  expect((await command(['query', '*', '--count'], PASSWORD)).stdout).toBe('2\n');
  const file = at.write('password', `${PASSWORD}\r\n`);
  await command(['import', log, '--store-password-file', file]);
  expect((await command(['query', '*', '--count'])).stdout).toBe('2\n');

  const entries = readdirSync(at.workspace, { recursive: true, withFileTypes: true });
  for (const entry of entries.filter((each) => each.isFile())) {
    expect(readFileSync(join(entry.parentPath, entry.name)).includes('tr0ub4dor')).toBe(false);
  }
});
