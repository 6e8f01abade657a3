import { expect, test } from 'vitest';
import { usePlatform } from './support/platform';

const platform = usePlatform();

// Gathering every mistake in this many would take hours.
const flood = (value) => Array(1_000_000).fill(value);

test('a lookup of a million empty objects is refused by field and rule', async () => {
  const world = await platform.world();
  world.expectsProblems = true;
  const { status, body } = await world.call('lookUpIndicators', {
    body: { indicators: flood({}) },
  });
  expect(status).toBe(400);
  expect(body.error.message).toMatch(/^body\.indicators must NOT have more .*\(maxItems\)\./);
  expect(body.error.message).toContain('body.indicators[1].value is missing (required).');
});

test.each([
  [{ objects: flood({}) }, 'objects[0].kind is missing'],
  [{ menu: flood({}) }, 'menu[0].'],
  [{ account: { customers: flood({}) } }, 'account.customers[0].id is missing'],
  [
    { timeline: Array(100_000).fill({ afterMs: 0, rule: { operation: 'getMenus' } }) },
    'Did you mean "getMenu"?',
  ],
])(
  'a scenario that is all mistakes is refused with its first ones (%#)',
  async (scenario, first) => {
    const { body } = await platform.http.post('/__mock/worlds').send({ scenario }).expect(400);
    expect(body.error.message).toContain(first);
    expect(body.error.message).toMatch(/\nAnd \d{1,3} more\.$/);
  },
);
