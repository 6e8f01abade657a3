import { readFileSync } from 'node:fs';
import { contract } from '@parapet/api-contract/operations';
import { expect, onTestFinished, test } from 'vitest';
import { failuresIn } from '../../test/planted-platform';
import { runSmallestPlatform } from '../../test/smallest-platform';
import { verify } from './verify';

test('the smallest platform passes, with only its list of one owner unjudged', async () => {
  const { url, token, stop } = await runSmallestPlatform();
  onTestFinished(stop);
  const results = await verify({ url, token });
  expect(failuresIn(results)).toEqual([]);
  const judgements = results.flatMap((result) => result.judgements);
  expect(judgements.filter(({ is }) => is !== 'held')).toEqual([
    { check: 'distinct ids', is: 'unjudged', reason: 'too few rows have an id' },
  ]);
  expect(judgements.map(({ check }) => check)).toEqual(
    expect.arrayContaining(['offset', 'severity', 'listed ids', 'live channel', 'sign-in page']),
  );
});

test('its page gives menu ids as the contract does', () => {
  const page = readFileSync('docs/smallest-platform.md', 'utf8');
  const rows = [...page.matchAll(/^\| (\d+) +\| (.+?) +\| `(.+)`/gm)];
  expect(rows.length).toBeGreaterThan(0);
  for (const [, id, title, path] of rows) {
    expect(contract['x-menu-ids']).toContainEqual({ id: Number(id), title, path });
  }
});
