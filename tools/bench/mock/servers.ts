import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const HOST = '127.0.0.1';
const START_LIMIT_MS = 60_000;
const PRISM = fileURLToPath(import.meta.resolve('@stoplight/prism-cli/dist/index.js'));
const CONTRACT = 'libs/api-contract/src/generated/openapi.json';

export type Server = Awaited<ReturnType<typeof launch>>;

async function freePort() {
  const holder = createServer().listen(0, HOST);
  await once(holder, 'listening');
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), 'close');
  return port;
}

async function accepts(port: number) {
  const socket = connect(port, HOST);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** A server in its own process, which ends when this one does. */
async function launch(name: string, argsFor: (port: string) => string[]) {
  const port = await freePort();
  const startedAt = performance.now();
  const probe = new URL('probe.mjs', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', probe, ...argsFor(String(port))], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  while (!(await accepts(port))) {
    if (child.exitCode !== null || performance.now() - startedAt > START_LIMIT_MS) {
      throw new Error(`${name} did not start.`);
    }
    await setTimeout(10);
  }
  return {
    name,
    url: `http://${HOST}:${port}`,
    startedAt,
    async usage() {
      child.send('usage');
      const [usage] = await once(child, 'message');
      return usage as { cpuMicros: number; rssBytes: number };
    },
    async stop() {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}

export const launchMock = () =>
  launch('Parapet', (port) => ['dist/cli.js', '--quiet', '--host', HOST, '--port', port]);

// Prism at its fastest, with fixed answers and no log. `--errors` fails an answer that does not fit.
const PRISM_OPTIONS = ['--errors', '-v', 'silent'];
export const launchPrism = () =>
  launch('Prism', (port) => [PRISM, 'mock', CONTRACT, ...PRISM_OPTIONS, '-h', HOST, '-p', port]);

export const launchBareFastify = (answersFile: string) =>
  launch('Bare Fastify', (port) => ['tools/bench/mock/bare-fastify.mjs', port, answersFile]);
