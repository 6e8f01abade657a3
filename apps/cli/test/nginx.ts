import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs nginx on the shipped configuration, with only its marked lines, its log and `edit` changed. */
export async function runNginx(upstream, edit = (site) => site) {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-nginx-'));
  // Under root, the workers run as another user.
  chmodSync(folder, 0o755);
  cpSync('dist/console', join(folder, 'console'), { recursive: true });
  const port = await freePort();
  const site = readFileSync('apps/cli/src/serve/nginx.conf', 'utf8')
    .replace('127.0.0.1:4400', new URL(upstream).host)
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replace('/srv/parapet', join(folder, 'console'))
    .replace('/var/log/nginx', folder);
  const temporaryFolders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((name) => `${name}_temp_path ${join(folder, name)};`)
    .join('\n');
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log stderr notice; events {}
     http {
       types { text/html html; text/css css; text/javascript js; image/svg+xml svg; }
       access_log off;
       ${temporaryFolders}
       ${edit(site)}
     }`,
  );

  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const exited = once(child, 'exit');
  await new Promise((resolve, reject) => {
    const lines = [];
    createInterface({ input: child.stderr }).on('line', (line) =>
      line.includes('start worker process') ? resolve() : lines.push(line),
    );
    exited.then(() => reject(new Error(`nginx did not start:\n${lines.join('\n')}`)), reject);
  });
  return {
    url: `http://127.0.0.1:${port}`,
    log: () => readFileSync(join(folder, 'parapet.log'), 'utf8'),
    async stop() {
      child.kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
