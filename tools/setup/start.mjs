import { stopWithParent } from './run.mjs';
import { ensureBuilt } from './workspace.mjs';

stopWithParent();
ensureBuilt('--skip-types');

// npm moves to the workspace root, but a path in an argument is relative to where it was typed.
process.chdir(process.env.INIT_CWD || '.');
import(new URL('../../dist/cli.js', import.meta.url).href);
