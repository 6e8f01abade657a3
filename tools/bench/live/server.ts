import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { createClient } from '@parapet/api-contract';

const TOKEN = 'the-token-of-the-benchmark';

export type Server = Awaited<ReturnType<typeof startServer>>;

/** `parapet open` in a process of its own. Resolves once it has its rules. */
export async function startServer(args: string[]) {
  const child = spawn(process.execPath, ['dist/cli.js', 'open', ...args, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, PARAPET_TOKEN: TOKEN },
  });
  const closed = once(child, 'close');
  let link = '';
  await new Promise<void>((ready, failed) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      link ||= /http:\/\/\S+/.exec(line)?.[0] ?? '';
      if (line.startsWith('The workspace holds')) ready();
    });
    void closed.then(() => failed(new Error('"parapet open" ended before it was ready.')));
  });
  const { origin } = new URL(link);

  return {
    link,
    origin,
    client: createClient({ baseUrl: origin, token: TOKEN, timeoutMs: 120_000 }),
    /** Resolves to the status, once the whole answer is there. */
    async send(body: Uint8Array<ArrayBuffer> | string) {
      const headers = { authorization: `Bearer ${TOKEN}` };
      const answer = await fetch(`${origin}/ingest`, { method: 'POST', headers, body });
      const { events = 0 } = (await answer.json()) as { events?: number };
      return {
        status: answer.status,
        events,
        retryAfter: Number(answer.headers.get('retry-after')),
      };
    },
    async megabytes() {
      const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', `${child.pid}`]);
      return Number(stdout) / 1024;
    },
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await closed;
    },
  };
}
