import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';
import { manualLinks } from './doc-links';

/** What a user's project has besides the package. Linked, so that no second install is needed. */
const USERS_OWN = ['@playwright/test', '@types/node', 'vitest'];

const PLAYWRIGHT_CONFIG = `
import { findBrowser } from ${JSON.stringify(pathToFileURL('tools/setup/browser.mjs'))};
export default { testMatch: '*.spec.ts', use: { launchOptions: { executablePath: findBrowser() } } };
`;

const program = (name) =>
  readFileSync(`apps/cli/test/programs/${name}`, 'utf8').replace(
    /\.\.\/\.\.\/src\/package\/(\w+)\.js/g,
    'parapet-console/$1',
  );

function writeProject(project, manual) {
  for (const name of USERS_OWN) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
  const [vitest, playwright, plain] = [...manual.matchAll(/^```ts\n([^]*?)^```/gm)].map(
    ([, code]) => code,
  );
  const files = {
    'released.ts': program('released.ts'),
    'plain.ts': plain,
    'node.test.ts': vitest,
    'jsdom.test.ts': `// @vitest-environment jsdom\n${vitest}`,
    'browser.spec.ts': playwright,
    'playwright.config.js': PLAYWRIGHT_CONFIG,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  return Object.keys(files).filter((name) => name.endsWith('.ts'));
}

/** Uses the package in `project` as released programs do, and as its own manual shows. */
export function expectWorkingPackage(project, run) {
  const installed = join(project, 'node_modules/parapet-console');
  expect(manualLinks(installed).filter(({ works }) => !works)).toEqual([]);

  const load = createRequire(join(project, 'package.json'));
  expect(load('parapet-console/openapi.json').paths).toHaveProperty(['/ui/uic/v3/menu']);
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const isScenario = ajv.compile(load('parapet-console/scenario.schema.json'));
  expect([isScenario({ size: 'empty' }), isScenario({ sise: 'empty' })]).toEqual([true, false]);

  const node = (...args) => run(project, process.execPath, ...args);
  const tsc = [resolve('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext'];
  // With nothing else installed, and with the package's own declarations checked too.
  writeFileSync(join(project, 'typed.ts'), program('typed.ts'));
  node(...tsc, '--noEmit', 'typed.ts');

  const sources = writeProject(project, readFileSync(join(installed, 'docs/test-kit.md'), 'utf8'));
  node(...tsc, '--skipLibCheck', '--outDir', 'dist', ...sources);
  expect(node('dist/released.js')).toBe('de 1 401\n');
  node('dist/plain.js');
  expect(node('node_modules/vitest/vitest.mjs', 'run', '.test.ts')).toMatch(/Tests.*2 passed/);
  expect(node('node_modules/@playwright/test/cli.js', 'test')).toContain('1 passed');
}
