import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** The built mock in a process of its own, which keeps its port from one restart to the next. */
export class MockProcess {
  url = '';
  #child?: ChildProcess;

  constructor(private readonly flags: string[]) {}

  async restart() {
    await this.stop();
    const port = this.url ? new URL(this.url).port : '0';
    const args = [join(process.cwd(), 'dist/cli.js'), 'mock', ...this.flags, '--port', port];
    // npm moves to the workspace root, but a path in an argument is relative to where it was typed.
    const cwd = process.env.INIT_CWD;
    const child = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
    this.#child = child;
    this.url = await new Promise<string>((resolve, reject) => {
      createInterface({ input: child.stdout }).on('line', (line) => {
        const address = /^Parapet is running at (.+)/.exec(line)?.[1];
        if (address) resolve(address);
        else console.log(line);
      });
      child.once('exit', () => reject(new Error('The mock did not start.')));
    });
  }

  async stop() {
    const child = this.#child;
    if (child?.kill()) await once(child, 'exit');
  }
}
