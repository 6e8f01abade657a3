import { setTimeout as sleep } from 'node:timers/promises';
import { buildServeApp, type ServeOptions } from './app';

/** Under the 10 s that Docker allows between SIGTERM and SIGKILL. */
const DRAIN_MS = 8000;
const IDLE_SWEEP_MS = 100;

export async function startServe(options: ServeOptions & { port: number; host: string }) {
  const { port, host } = options;
  const app = await buildServeApp(options);
  await app.listen({
    port,
    host,
    listenTextResolver: (address) => `Parapet is running at ${address}`,
  });

  /** Lets calls in flight finish, for a while. */
  async function close() {
    app.log.info('shutting down');
    // A connection that falls idle only now would stay open until its keep-alive ran out.
    const sweep = setInterval(() => app.server.closeIdleConnections(), IDLE_SWEEP_MS).unref();
    await Promise.race([app.close(), sleep(DRAIN_MS, undefined, { ref: false })]);
    clearInterval(sweep);
    // Calls that still hang are logged and recorded as their connections close.
    app.server.closeAllConnections();
    await sleep(IDLE_SWEEP_MS);
  }

  return { close };
}
