import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const TOKEN = 'a-token-that-only-the-tests-know';

/** The cluster on which the `store` project runs the log platform's tests again. */
export const STORE = process.env.PARAPET_TEST_STORE;

/**
 * Runs the built `parapet open` on a free port. Resolves once it has read its paths, or with
 * `wait: false` once it serves. `through` is a command that runs it. The caller stops it.
 */
export async function openWorkspace(
  workspace,
  args = [],
  { wait = true, through = [], store = STORE, env = {}, port = '0' } = {},
) {
  const open = [resolve('dist/cli.js'), 'open', ...args, '--workspace', workspace, '--port', port];
  if (store) open.push('--store', store);
  const [program, ...rest] = [...through, process.execPath, ...open];
  const child = spawn(program, rest, {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, PARAPET_TOKEN: TOKEN, ...env },
  });
  const closed = once(child, 'close');
  const output = createInterface({ input: child.stdout });
  const printed = (pattern) =>
    new Promise((found, failed) => {
      output.on('line', (line) => pattern.test(line) && found(pattern.exec(line)[0]));
      closed.then(([code]) => failed(new Error(`It ended with ${code} before ${pattern}.`)));
    });
  const imported = printed(/^The workspace holds/);
  imported.catch(() => undefined);
  const link = await printed(/http:\/\/\S+/);
  const url = new URL(link).origin;
  if (wait) await imported;

  /** `path` is under `/ui/ext/v1` unless it starts with a slash. A Buffer is sent as an upload. */
  async function call(method, path, body = undefined, headers = {}) {
    const upload = body instanceof Uint8Array;
    const response = await fetch(url + (path.startsWith('/') ? path : `/ui/ext/v1/${path}`), {
      method,
      headers: {
        'x-session-token': TOKEN,
        'content-type': upload ? 'application/octet-stream' : 'application/json',
        ...headers,
      },
      body: upload ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, body: text ? JSON.parse(text) : undefined };
  }

  async function get(path) {
    const { status, body } = await call('GET', path);
    if (status !== 200) throw new Error(`${path} answered ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return (await closed)[0];
  }

  return { url, link, workspace, imported, call, get, stop };
}
