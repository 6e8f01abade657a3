import { expect, test } from 'vitest';
import { techniqueLink, techniqueTitle } from './techniques';

test.each([
  [{ id: 'T1003.001', name: 'LSASS' }, 'T1003.001 LSASS', '/versions/v15/techniques/T1003/001/'],
  [{ id: 'T1685', name: 'T1685', unversioned: true }, 'T1685', '/techniques/T1685/'],
])('%j', (technique, title, path) => {
  expect(techniqueTitle(technique)).toBe(title);
  expect(techniqueLink(technique)).toBe(`https://attack.mitre.org${path}`);
});
