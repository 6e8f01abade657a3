import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { precompress } from './compress';
import { replaceWithCopy } from './files';
import { buildIfStale, type Part } from './freshness';
import { buildFrontEnd } from './front-end';
import { buildServer } from './server';
import { buildTypes } from './types';

const { values: flags, positionals: only } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, 'skip-types': { type: 'boolean' } },
});

// Whatever the caller's is: under any other value Vite ships React's development build.
process.env.NODE_ENV = 'production';

const everyPartReads = ['package-lock.json', 'tsconfig.base.json', 'tools/build'];
const serverSources = [
  'package.json',
  ...['cli', 'log-platform', 'mock-platform'].map((name) => `apps/${name}/src`),
  ...['api-contract', 'detection', 'logs', 'platform-server'].map((name) => `libs/${name}/src`),
];
const starterRules = 'apps/log-platform/rules';

const copied = (name: string, from: string): Part => ({
  name,
  inputs: [from],
  output: `dist/${name}`,
  build: () => replaceWithCopy(from, `dist/${name}`),
});

const frontEnd = (name: string, folder: string): Part => ({
  name,
  inputs: [folder, 'libs/api-contract', 'libs/domain', 'libs/ui'],
  output: `dist/${name}/index.html`,
  build: () => buildFrontEnd(folder),
});

const parts: Part[] = [
  { name: 'server', inputs: serverSources, output: 'dist/cli.js', build: buildServer },
  copied('scenarios', 'apps/mock-platform/scenarios'),
  ...(existsSync(starterRules) ? [copied('rules', starterRules)] : []),
  copied('nginx.conf', 'apps/cli/src/serve/nginx.conf'),
  frontEnd('console', 'apps/console'),
  frontEnd('panel', 'apps/mock-platform/panel'),
];
if (!flags.quick && !flags['skip-types']) {
  parts.push({ name: 'types', inputs: serverSources, output: 'dist/types', build: buildTypes });
}

for (const part of parts.filter(({ name }) => only.length === 0 || only.includes(name))) {
  const started = performance.now();
  const inputs = [...everyPartReads, ...part.inputs];
  if (await buildIfStale({ ...part, inputs }, '.cache/build')) {
    console.error(`Built ${part.name} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
  }
}
if (!flags.quick) await precompress('dist/console/assets');
