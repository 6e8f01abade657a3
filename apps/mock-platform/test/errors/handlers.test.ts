import { expect, test } from 'vitest';
import { usePlatform } from '../support/platform';
import { prepare } from '../support/samples';
import { REFUSALS, UNKNOWN_IDS } from './causes';

const platform = usePlatform();

async function provoke(id, cause) {
  const { world, request } = await prepare(platform, id);
  const { status, body } = await world.call(id, await cause(world, request));
  return [status, body.error?.message];
}

test.each(Object.entries(UNKNOWN_IDS))('%s answers 404 for an unknown id', async (id, cause) => {
  expect(await provoke(id, cause)).toEqual([404, expect.stringMatching(/^No .+ has the id /)]);
});

test.each(REFUSALS)('%s answers %i: %s', async (id, status, words, cause) => {
  expect(await provoke(id, cause)).toEqual([status, expect.stringContaining(words)]);
});
