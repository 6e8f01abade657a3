import { readFileSync } from 'node:fs';
import { spawnServer } from './server-process';

/** Runs the example of the docs as it is printed there, on a free port. */
export async function runSmallestPlatform() {
  const [, code] = /^```js\n([^]+?)^```$/m.exec(readFileSync('docs/smallest-platform.md', 'utf8'));
  const env = { ...process.env, PORT: '0' };
  const server = spawnServer(process.execPath, ['--input-type=module', '--eval', code], { env });
  const url = await server.url;
  return { url, token: /Token ([\w-]+)/.exec(server.lines[0])[1], stop: server.stop };
}
