import { fileURLToPath } from 'node:url';

// From the bundle in dist/lib.
export const consoleDir = fileURLToPath(new URL('../console/', import.meta.url));
export const panelDir = fileURLToPath(new URL('../panel/', import.meta.url));

/** Closes the server on Ctrl+C or SIGTERM. npm passes a signal on, so the same one may come twice. */
export function closeOnSignal(server: { close: () => Promise<unknown> }) {
  let closing: Promise<unknown> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      closing ??= server.close().then(() => process.exit(0));
    });
  }
}
