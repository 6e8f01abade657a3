import { operations, successStatus } from '@parapet/api-contract/operations';
import { expect, test } from 'vitest';
import { usePlatform } from './support/platform';
import { prepare, samples } from './support/samples';

const platform = usePlatform();

test('every operation has a sample call, and every sample an operation', () => {
  expect(Object.keys(samples).sort()).toEqual(operations.map(({ id }) => id).sort());
});

test.each(operations)('$id answers its sample call as the contract says', async (operation) => {
  const { world, request } = await prepare(platform, operation.id);
  expect((await world.call(operation.id, request)).status).toBe(successStatus(operation));
});
