// The files of this folder run before anything is installed, and must parse on an old Node.
import { spawnSync } from 'node:child_process';
import { needsInstall } from './installed.mjs';
import { nodeProblem } from './node-version.mjs';
import { nx } from './nx.mjs';
import { fail, root, run } from './run.mjs';

function ensureInstalled() {
  const problem = nodeProblem(process.versions.node);
  if (problem) fail(problem);
  if (!needsInstall(root)) return;

  console.error('Installing dependencies...');
  // The flags undo what an outer npm passes down, as in a global install from git or a dry run.
  const command = 'npm ci --ignore-scripts --include=dev --global=false --dry-run=false --prefix .';
  // A shell, because npm is a script on Windows. Standard output stays free for "npm pack --json".
  if (!run(`${command} --loglevel=error`, [], { shell: true, stdio: ['ignore', 2, 2] })) {
    fail('The dependencies could not be installed; npm says why above.');
  }
}

const TARGETS = {
  '--quick': ['build'],
  '--skip-types': ['build', 'compress'],
  all: ['build', 'compress', 'declarations'],
};

/** @param {string} [extent] */
export function ensureBuilt(extent = 'all') {
  const [, targets] = Object.entries(TARGETS).find(([name]) => name === extent) ?? [];
  if (!targets) fail(`The build takes --quick or --skip-types, not "${extent}".`);
  ensureInstalled();
  console.error('Building what has changed...');
  // Nx's report is shown only on failure: what follows the build is the user's own command.
  const options = { cwd: root, encoding: /** @type {const} */ ('utf8') };
  const built = spawnSync(process.execPath, nx('run-many', '-t', ...targets), options);
  if (built.status !== 0) fail(`${built.stdout}${built.stderr}`);
}
