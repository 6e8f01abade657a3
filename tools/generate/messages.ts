import { readdirSync } from 'node:fs';
import { posix, sep } from 'node:path';

const SOURCE = 'apps/console/src';
const FOLDER = 'services/i18n/generated';

/** Types every translation key from the English files, wherever a feature keeps them. */
export function messageTypes(): Record<string, string> {
  const namespaces = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => file.endsWith('.en.json'))
    .sort()
    .map(
      (file) =>
        `  '${posix.basename(file, '.en.json')}': typeof import('${posix.relative(FOLDER, file)}');\n`,
    );
  return {
    [`${SOURCE}/${FOLDER}/messages.ts`]: `// Made by \`npm run generate\`. Do not edit.\nexport interface Messages {\n${namespaces.join('')}}\n`,
  };
}
