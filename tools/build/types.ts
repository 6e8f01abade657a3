import { mkdirSync, writeFileSync } from 'node:fs';

const imports = ['client', 'mock'];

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
}
