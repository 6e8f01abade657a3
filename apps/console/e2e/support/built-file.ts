import { readFileSync } from 'node:fs';

/** A pattern for the address of the script that the build made of a module, such as `SearchPage`. */
export function builtFile(module) {
  const manifest = JSON.parse(readFileSync('dist/console/.vite/manifest.json', 'utf8'));
  return `**/${Object.values(manifest).find(({ name }) => name === module).file}`;
}
