import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Starts a server process. `url` resolves to the address that it prints. */
export function spawnServer(program, args, options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
  const closed = once(child, 'close');
  const lines = [];
  const url = new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      lines.push(line);
      const address = /running at (http:\/\/[\w.]+:\d+)/.exec(line);
      if (address) resolve(address[1]);
    });
    closed.then(() => reject(new Error('It did not start. Run "npm run build" first.')), reject);
  });
  async function end(signal) {
    child.kill(signal);
    return (await closed)[0];
  }
  return { url, lines, stop: () => end('SIGTERM'), kill: () => end('SIGKILL') };
}
