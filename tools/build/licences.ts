import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { filesAt } from './files';

// A module that a plugin made up has a NUL in its id.
const packageFolder = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/;
const isNotice = /^(licen[cs]es?|notice|copying|copyrightnotice)\b/i;

function describe(folder: string) {
  const read = (file: string) => readFileSync(file, 'utf8').trim();
  const manifest = JSON.parse(read(join(folder, 'package.json'))) as Record<string, string>;
  const texts = readdirSync(folder)
    .filter((name) => isNotice.test(name))
    .flatMap((name) => filesAt(join(folder, name)))
    .map(read);
  return [`## ${manifest.name} ${manifest.version} (${manifest.license})`, ...texts].join('\n\n');
}

/** The licences and notices of the packages that these source files belong to. */
export function licencesOf(files: string[]) {
  const folders = new Set(
    files.flatMap((file) => packageFolder.exec(file.replaceAll('\\', '/'))?.[0] ?? []),
  );
  return `${[...folders].map(describe).sort().join('\n\n')}\n`;
}

/** Vite's own list leaves out fonts, workers and NOTICE files. */
export function licencePlugins(root: string) {
  const sources = new Set<string>();
  const collect: Plugin = {
    name: 'collect-sources',
    generateBundle(_, bundle) {
      for (const output of Object.values(bundle)) {
        const files = output.type === 'chunk' ? output.moduleIds : output.originalFileNames;
        for (const file of files) sources.add(resolve(root, file));
      }
    },
  };
  const write: Plugin = {
    name: 'write-licences',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'licenses.md', source: licencesOf([...sources]) });
    },
  };
  return { plugins: [collect, write], worker: { plugins: () => [collect] } };
}
