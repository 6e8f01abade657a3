import { precompress } from './compress';
import { replaceWithCopy } from './files';
import { buildFrontEnd } from './front-end';
import { buildSchemas } from './schemas';
import { buildServer } from './server';
import { buildTypes } from './types';

// Whatever the caller's is: under any other value Vite ships React's development build.
process.env.NODE_ENV = 'production';

/** The steps of the projects' Nx targets, which say what each reads and writes. */
const STEPS: Record<string, () => unknown> = {
  server: buildServer,
  nginx: () => replaceWithCopy('apps/cli/src/serve/nginx.conf', 'dist/nginx.conf'),
  types: buildTypes,
  schemas: buildSchemas,
  console: () => buildFrontEnd('apps/console'),
  compress: () => precompress('dist/console/assets'),
  panel: () => buildFrontEnd('apps/mock-platform/panel'),
  scenarios: () => replaceWithCopy('apps/mock-platform/scenarios', 'dist/scenarios'),
  rules: () => replaceWithCopy('apps/log-platform/rules', 'dist/rules'),
};

for (const name of process.argv.slice(2)) {
  const step = STEPS[name];
  if (!step) throw new Error(`There is no build step "${name}".`);
  await step();
}
