import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from './parapet';

/** A platform on HTTPS whose certificate for `name` has two intermediates below its own root. */
export async function secureOwnPlatform(name, handler) {
  const cwd = temporaryFolder();
  const chain = ['root', 'upper', 'lower', name];
  chain.forEach((each, index) => {
    const issuer = chain[index - 1];
    const extension = each === name ? `subjectAltName=DNS:${name}` : 'keyUsage=keyCertSign';
    const command = [
      'req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1',
      `-subj /CN=${each} -addext ${extension} -keyout ${each}.key -out ${each}.pem`,
      ...(issuer ? [`-CA ${issuer}.pem -CAkey ${issuer}.key`] : []),
    ];
    execFileSync('openssl', command.join(' ').split(' '), { cwd, stdio: 'pipe' });
  });
  const read = (file) => readFileSync(join(cwd, file), 'utf8');
  const cert = [name, 'lower', 'upper'].map((each) => read(`${each}.pem`)).join('');
  const server = createServer({ key: read(`${name}.key`), cert }, handler).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return { url: `https://127.0.0.1:${server.address().port}`, root: join(cwd, 'root.pem') };
}
