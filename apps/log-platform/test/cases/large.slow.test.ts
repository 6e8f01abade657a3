import { expect, test } from 'vitest';
import { desk, launch } from '../../../cli/test/log-desk';

test('a case takes 10,000 alerts at once, and one of 50,000 matches stays folded', async () => {
  const at = desk();
  const flood = Array.from({ length: 50_000 }, (_, index) => launch(index / 60));
  const lone = Array.from({ length: 9999 }, (_, index) =>
    launch(index / 60, { computer: `pc${index}.branch.example` }),
  );
  const server = await at.open(at.log('a.json', [...flood, ...lone]), ...at.ruleFlags);
  const alerts = [];
  while (alerts.length < 10_000) {
    alerts.push(...(await server.get(`alerts?limit=1000&offset=${alerts.length}`)).items);
  }
  const long = alerts.find(({ matchCount }) => matchCount === 50_000);
  const alertIds = alerts.map(({ id }) => id);

  await server.call('POST', 'cases', { name: 'The flood', alertIds: [long.id] });
  expect(await server.get('cases/CASE-1/timeline')).toMatchObject({
    total: 5,
    omittedEvents: 49_995,
  });
  expect((await server.get(`cases/CASE-1/timeline?unfold=${long.id}`)).total).toBe(1000);

  const { body } = await server.call('POST', 'cases/CASE-1/alerts', { alertIds });
  expect([body.added.length, body.already]).toEqual([9999, 1]);
  expect((await server.get('cases/CASE-1/timeline')).total).toBe(10_001);
  expect((await server.get('cases/CASE-1/timeline?keyword=pc9998.branch')).total).toBe(1);
  expect((await server.get('cases/CASE-1/graph')).partial).toBe(true);

  await server.call('POST', 'cases/CASE-1/alerts/remove', { alertIds: body.added });
  expect((await server.get('cases/CASE-1')).alertCount).toBe(1);
}, 300_000);
