import { ensureBuilt } from './workspace.mjs';

ensureBuilt(process.argv[2]);
