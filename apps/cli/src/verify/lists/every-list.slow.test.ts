import { operations } from '@parapet/api-contract/operations';
import { startMock } from '@parapet/mock-platform';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ignores, LIST_FAULTS } from '../../../test/list-faults';
import { failuresIn, judged, on, verifyPlanted } from '../../../test/planted-platform';
import { inputsOf } from '../inputs';
import { NOT_FILTERS } from './list';
import { isList } from './rows';

const lists = operations.filter((operation) => operation.safe && isList(operation));

let mock;
beforeAll(async () => {
  mock = await startMock({ port: 0 });
});
afterAll(() => mock.close());

test.each(lists)(
  '$id fails with each fault that it is checked for',
  { timeout: 300_000 },
  async (list) => {
    const run = (plant) => verifyPlanted(mock, on(list.id, plant), { only: [list.id], rows: 20 });
    const clean = await run(() => undefined);
    expect(failuresIn(clean)).toEqual([]);
    const held = judged(clean[list.id], 'held');

    const filters = inputsOf(list)
      .filter(({ name, required }) => !required && !NOT_FILTERS.includes(name))
      .map(({ name }) => [`ignores ${name}`, name, ignores(name), /The filter .* is not applied/]);
    for (const [fault, check, plant, reason] of [...LIST_FAULTS, ...filters]) {
      if (!held.some((name) => (check instanceof RegExp ? check.test(name) : check === name)))
        continue;
      expect(failuresIn(await run(plant)).join(), fault).toMatch(reason);
    }
  },
);
