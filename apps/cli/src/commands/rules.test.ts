import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parapetWith, temporaryFolder } from '../../test/parapet';

const rule = (title, key) =>
  `title: "${title}"\nlogsource: {product: windows}\ndetection: {s: {${key}: x}, condition: s}\n`;

function checkIn(files) {
  const cwd = temporaryFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = { ...process.env, XDG_CACHE_HOME: join(cwd, '.cache') };
  return (...args) => parapetWith({ cwd, env }, 'rules', 'check', ...args);
}

test('it counts the rules that load, and names the others as plain text', () => {
  const check = checkIn({ 'good.yml': rule('Good', 'A'), 'bad.yml': rule('Bad\\e[2J', 'A|has') });
  expect(check('good.yml')).toMatchObject({ status: 0, stdout: '1 rule loaded, 0 refused.\n' });

  const text = check('.');
  expect(text.status).toBe(1);
  expect(text.stdout).toContain('bad.yml: Rule "Bad\\x1b[2J"');

  expect(JSON.parse(check('.', '--json').stdout)).toEqual({
    loaded: 1,
    refused: [{ path: 'bad.yml', reason: expect.stringContaining('unknown modifier "has"') }],
  });
});

test('it exits with 2 when it cannot run', () => {
  const check = checkIn({});
  expect(check('missing')).toMatchObject({ status: 2, stdout: '' });
  expect(check().status).toBe(2);
});
