import { runNginx } from '../../../cli/test/nginx';
import { spawnServer } from '../../../cli/test/server-process';

/** Runs the built `parapet` command on a free port, as a user would. */
export async function runParapet(...args) {
  const server = spawnServer(process.execPath, ['dist/cli.js', ...args, '--port', '0']);
  return { ...server, url: await server.url };
}

const fronts = {
  serve: (upstream) => runParapet('serve', '--upstream', upstream),
  nginx: runNginx,
};

/** With PARAPET_E2E_FRONT set, the browser reaches the mock through that server, as in production. */
export function runFront(upstream) {
  const name = process.env.PARAPET_E2E_FRONT;
  if (name && !fronts[name]) throw new Error('PARAPET_E2E_FRONT must be "serve" or "nginx".');
  return fronts[name]?.(upstream);
}
