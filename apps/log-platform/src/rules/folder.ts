import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@parapet/logs/tally';
import { readRuleFile, type RuleFile } from './rule-file';
import { isHidden, selectRuleFiles } from './select';

// Thousands of small files are read several times faster with the synchronous calls.

export const readFromDisk = (file: string, shownAs: string): Promise<RuleFile> =>
  readRuleFile(
    shownAs,
    () => statSync(file).size,
    () => readFileSync(file),
  );

export async function readFolder(
  root: string,
  show: (relativePath: string) => string,
): Promise<RuleFile[]> {
  const paths: string[] = [];
  const files: RuleFile[] = [];
  const visited = new Set<string>();

  const walk = (prefix: string) => {
    const folder = realpathSync.native(join(root, prefix));
    // Links may lead in a circle.
    if (visited.has(folder)) return;
    visited.add(folder);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (isHidden(entry.name) || entry.name === 'node_modules') continue;
      const path = prefix + entry.name;
      try {
        const target = entry.isSymbolicLink() ? statSync(join(root, path)) : entry;
        if (target.isDirectory()) walk(`${path}/`);
        else if (target.isFile()) paths.push(path);
      } catch (error) {
        files.push({ path: show(path), problem: `it cannot be read (${messageOf(error)})` });
      }
    }
  };
  walk('');

  for (const path of selectRuleFiles(paths)) {
    files.push(await readFromDisk(join(root, path), show(path)));
  }
  return files;
}
