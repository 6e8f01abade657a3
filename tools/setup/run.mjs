import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../', import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in the workspace and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, signal } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (signal === 'SIGINT') process.exit(130);
  return status === 0;
}

/**
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export const runNode = (args, env = {}) =>
  run(process.execPath, args, { env: { ...process.env, ...env } });

const PARENT_CHECK_MS = 250;

/** npm passes a signal to the shell around a script, and Debian's shell dies without passing it on. */
export function stopWithParent() {
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) process.kill(process.pid, 'SIGTERM');
  }, PARENT_CHECK_MS).unref();
}
