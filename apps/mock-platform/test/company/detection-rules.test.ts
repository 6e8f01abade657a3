import { expect, test } from 'vitest';
import { usePlatform } from '../support/platform';

const platform = usePlatform();

test("every sample alert's rule holds for the events that it is said to have matched", async () => {
  const world = await platform.world();
  const { items } = await world.ok('listAlerts', { query: { limit: 200 } });
  const byName = new Map(items.map(({ name, id }) => [name, id]));
  const explained = new Set();
  for (const id of byName.values()) {
    const { rule, timeline } = await world.ok('getAlert', { path: { id } });
    for (const { eventId } of timeline
      .filter(({ matched }) => rule && matched?.length)
      .slice(0, 4)) {
      const { judgements, correlation } = await world.ok('explainRule', {
        body: { eventId, alertId: id },
      });
      // A correlation is judged by the rule that it counts.
      const judged = correlation ? {} : { rule: { id: rule.id } };
      expect(judgements).toMatchObject([{ ...judged, result: 'held' }]);
      explained.add(rule.id);
    }
  }
  expect(explained.size).toBeGreaterThan(9);
  const { items: rules } = await world.ok('listRules');
  const alerting = rules.filter(({ onlyFeeds }) => !onlyFeeds);
  expect(
    alerting.filter(({ state, alerts, hidden = 0 }) => (state === 'fired') !== alerts + hidden > 0),
  ).toEqual([]);
});

test('a rule from a hunt matches what the hunt finds, in its trial and once saved', async () => {
  const world = await platform.world();
  const query = { q: '(process.name:powershell.exe or Administrator) and not event.code:22' };
  const { total } = await world.ok('huntEvents', { query });
  const { text } = await world.ok('getHuntAsRule', { query });
  expect(total).toBeGreaterThan(20);
  expect((await world.ok('tryRule', { body: { text } })).matches).toBe(total);
  const path = await world.ok('addRule', { body: { text } });
  expect((await world.ok('getRule', { path })).summary).toMatchObject({
    matches: total,
    source: 'own',
  });
});

test.each([
  ['RDP brute force', /214 events of "Failed Remote Desktop sign-in" for host.name .* at least 20/],
  ['Kerberos password spraying', /\d\d distinct values of user.name in "Wrong Kerberos password"/],
])('an alert of the correlation %s says why', async (keyword, reason) => {
  const world = await platform.world();
  const [{ id }] = (await world.ok('listAlerts', { query: { keyword } })).items;
  expect((await world.ok('getAlert', { path: { id } })).summary).toMatch(reason);
});
