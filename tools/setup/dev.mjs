import { stopWithParent } from './run.mjs';
import { ensureBuilt } from './workspace.mjs';

stopWithParent();
ensureBuilt('--quick');

// In this process, so that a signal reaches the servers.
import('tsx/esm/api').then(({ register }) => {
  register();
  return import(new URL('../dev/main.ts', import.meta.url).href);
});
