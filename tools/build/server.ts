import { rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'esbuild';
import { dependencies, peerDependencies } from '../../package.json';
import { filesAt } from './files';
import { licencesOf } from './licences';

// Bundled CommonJS libraries expect these names.
const commonJsNames = `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const __dirname = require('node:path').dirname(require('node:url').fileURLToPath(import.meta.url));`;

const launcher = `#!/usr/bin/env node
import module from 'node:module';

module.enableCompileCache?.();
await import('./lib/cli.js');
`;

/** The kit uses the client that users import, so that what it throws is their `ApiError`. */
const oneClient: Plugin = {
  name: 'one-client',
  setup: (build) =>
    build.onResolve({ filter: /\/package\/client$/ }, () => ({
      path: './client.js',
      external: true,
    })),
};

/** A thread starts from a file, so `name.worker.ts` becomes `dist/lib/name.worker.js`. */
const workers = () =>
  ['apps/log-platform/src', 'apps/cli/src']
    .flatMap(filesAt)
    .filter((file) => file.endsWith('.worker.ts'))
    .map((file) => ({ in: file, out: basename(file, '.ts') }));

/**
 * Bundles the command and the imports of the package. Every file lands directly in dist/lib,
 * so that a path relative to `import.meta.url` does not depend on how the code was split.
 */
export async function buildServer() {
  const { build } = await import('esbuild');
  rmSync('dist/lib', { recursive: true, force: true });
  const shared = { bundle: true, format: 'esm', outdir: 'dist/lib', metafile: true } as const;
  const bundles = await Promise.all([
    build({
      ...shared,
      entryPoints: [
        { in: 'apps/cli/src/main.ts', out: 'cli' },
        ...['mock', 'vitest', 'playwright'].map((name) => ({
          in: `apps/cli/src/package/${name}.ts`,
          out: name,
        })),
        ...workers(),
      ],
      // A dependency loads files of its own: a binary, or the script that its threads start from.
      // A peer is the user's test runner.
      external: Object.keys({ ...dependencies, ...peerDependencies }),
      platform: 'node',
      target: 'node20.19',
      splitting: true,
      plugins: [oneClient],
      banner: { js: commonJsNames },
    }),
    // Apart from the rest, because the client runs in browsers too.
    build({
      ...shared,
      entryPoints: { client: 'apps/cli/src/package/client.ts' },
      target: 'es2022',
    }),
  ]);
  const sources = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync('dist/lib/licenses.md', licencesOf(sources));
  writeFileSync('dist/cli.js', launcher, { mode: 0o755 });
}
