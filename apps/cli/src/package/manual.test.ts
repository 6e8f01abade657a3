import { expect, test } from 'vitest';
import { files } from '../../../../package.json';
import { manualLinks } from '../../test/doc-links';

// npm adds these two to any package.
const PACKED = [...files, 'README.md', 'LICENSE'];
const isPacked = (path) => PACKED.some((each) => path === each || path.startsWith(`${each}/`));

test('every link of the manual works, and leads to a file of the package', () => {
  const links = manualLinks('.');
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ works, target }) => !works || !isPacked(target))).toEqual([]);
});
