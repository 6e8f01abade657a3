import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const imports = ['client', 'mock'];
const fixtures = ['vitest', 'playwright'];

/** These only refer to `mock.d.ts` and to the user's test runner, so that there is one `World`. */
async function buildFixtureTypes() {
  const { transpileDeclaration } = (await import('typescript')).default;
  for (const name of fixtures) {
    const source = readFileSync(`apps/cli/src/package/${name}.ts`, 'utf8');
    const { outputText, diagnostics = [] } = transpileDeclaration(source, {});
    if (diagnostics.length > 0) throw new Error(`Each export of ${name}.ts must state its type.`);
    writeFileSync(`dist/types/${name}.d.ts`, outputText);
  }
}

/** One self-contained declaration file for each import, since the libraries that they use are bundled. */
export async function buildTypes() {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const declarations = generateDtsBundle(
    imports.map((name) => ({
      filePath: `apps/cli/src/package/${name}.ts`,
      libraries: { inlinedLibraries: ['openapi-fetch', 'openapi-typescript-helpers'] },
      output: { noBanner: true, exportReferencedTypes: false },
    })),
    { preferredConfigPath: 'apps/cli/tsconfig.json' },
  );
  mkdirSync('dist/types', { recursive: true });
  declarations.forEach((text, index) => writeFileSync(`dist/types/${imports[index]}.d.ts`, text));
  await buildFixtureTypes();
}
