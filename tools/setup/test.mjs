import { nx } from './nx.mjs';
import { ensureBrowser, ensureFirefox, ensureNginx } from './programs.mjs';
import { runNode } from './run.mjs';
import { ensureBuilt } from './workspace.mjs';

const vitest = ['node_modules/vitest/vitest.mjs', 'run'];
const playwright = ['node_modules/@playwright/test/cli.js', 'test'];

const suites = {
  'unit and contract': () => runNode(nx('run-many', '-t', 'test', '--output-style=static')),
  browser: () => runNode(nx('run', 'console:e2e')),
};

/** @param {Record<string, string>} env */
const mainJourneys = (env) => runNode([...playwright, '--grep=@main', '--reporter=list'], env);

const slowSuites = {
  'slow unit and install': () => runNode([...vitest, '--project=slow']),
  'on OpenSearch': () => runNode([...vitest, '--project=store']),
  'slow browser': () => runNode([...playwright, '--grep=@slow', '--reporter=list']),
  'journeys through parapet serve': () => mainJourneys({ PARAPET_E2E_FRONT: 'serve' }),
  'journeys through nginx': () => mainJourneys({ PARAPET_E2E_FRONT: 'nginx' }),
  'journeys in Firefox': () => mainJourneys({ PARAPET_E2E_BROWSER: 'firefox' }),
};

async function main() {
  const full = process.argv.includes('--full');
  ensureBuilt('--skip-types');
  await ensureBrowser();
  if (full) ensureNginx();
  if (full) ensureFirefox();

  // Every suite runs, so that one run shows every failure.
  const failed = Object.entries(full ? { ...suites, ...slowSuites } : suites)
    .filter(([, passes]) => !passes())
    .map(([name]) => name);
  console.log(failed.length > 0 ? `\nFailed: ${failed.join('; ')}.` : '\nEvery suite passed.');
  process.exitCode = failed.length > 0 ? 1 : 0;
}

main();
