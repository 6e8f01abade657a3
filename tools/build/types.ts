import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const sourceOf = (name: string) => `apps/cli/src/package/${name}.ts`;
const write = (name: string, text: string) => writeFileSync(`dist/types/${name}.d.ts`, text);

/**
 * One self-contained bundle, since the libraries that it uses are bundled, and a short file for each
 * import that refers to it. With a copy each, a client from one would not fit the type from another.
 */
export async function buildTypes() {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const { transpileDeclaration } = (await import('typescript')).default;
  const [bundle = ''] = generateDtsBundle(
    [
      {
        filePath: sourceOf('shared'),
        libraries: { inlinedLibraries: ['openapi-fetch', 'openapi-typescript-helpers'] },
        output: { noBanner: true, exportReferencedTypes: false },
      },
    ],
    { preferredConfigPath: 'apps/cli/tsconfig.json' },
  );
  rmSync('dist/types', { recursive: true, force: true });
  mkdirSync('dist/types', { recursive: true });
  write('shared', bundle);

  for (const name of ['client', 'mock', 'vitest', 'playwright']) {
    const source = readFileSync(sourceOf(name), 'utf8');
    const { outputText, diagnostics = [] } = transpileDeclaration(source, {});
    if (diagnostics.length > 0) throw new Error(`Each export of ${name}.ts must state its type.`);
    write(name, outputText.replace(/from '(\.|@parapet\/)[^']*'/g, "from './shared.js'"));
  }
}
