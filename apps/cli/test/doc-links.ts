import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';

const prose = (file) => readFileSync(file, 'utf8').replace(/^```[^]*?^```/gm, '');

const anchorsOf = (file) =>
  [...prose(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

/** Each link of the manual under `root` that leads to a file, and whether it gets there. */
export function manualLinks(root) {
  const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', 'libs/ui/README.md', ...pages.map((name) => `docs/${name}`)].flatMap(
    (page) =>
      [...prose(join(root, page)).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)].map(
        ([, path, anchor]) => {
          const target = path ? join(dirname(page), path) : page;
          const file = join(root, target);
          const works = existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
          return { page, target, anchor, works };
        },
      ),
  );
}
