import { operations } from '@parapet/api-contract/operations';
import { expect, test } from 'vitest';
import { usePlatform } from '../support/platform';
import { prepare } from '../support/samples';
import { REFUSALS, UNKNOWN_IDS } from './causes';

const platform = usePlatform();

/** No caller can make the mock give these: a forced sign-out, too large an upload, a crash. */
const ONLY_BY_RULE = ['406', '413', '5XX'];

const errorsOf = ({ responses }) => Object.keys(responses).filter((status) => status >= '400');

const provokedFor = ({ id, security }) => [
  // In checks.test.ts.
  ...(security === 'none' ? ['400'] : ['400', '401', '403']),
  // In handlers.test.ts.
  ...(id in UNKNOWN_IDS ? ['404'] : []),
  ...REFUSALS.filter(([operation]) => operation === id).map(([, status]) => String(status)),
];

test('every other documented error has a test that provokes it', () => {
  const unprovoked = operations.flatMap((operation) =>
    errorsOf(operation)
      .filter((status) => ![...ONLY_BY_RULE, ...provokedFor(operation)].includes(status))
      .map((status) => `${operation.id} ${status}`),
  );
  expect(unprovoked).toEqual([]);
});

// This tests rules, not handlers: `call` checks that the made-up body fits the operation.
test.each(operations)('a rule can inject each error status of $id', async (operation) => {
  const { id } = operation;
  const { world, request } = await prepare(platform, id);
  for (const range of errorsOf(operation)) {
    const status = Number(range.replace('XX', '03'));
    await world.addRule({ operation: id, times: 1, status });
    const { status: given, body } = await world.call(id, request);
    expect([given, body.error.message]).toEqual([status, expect.stringContaining('by a rule')]);
  }
});
