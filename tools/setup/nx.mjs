import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/**
 * The arguments for Node that run Nx. It is looked for only now, since it may just have been installed.
 * @param {string[]} args
 */
export function nx(...args) {
  const require = createRequire(import.meta.url);
  const manifest = require.resolve('nx/package.json');
  return [join(dirname(manifest), require(manifest).bin.nx), ...args];
}
