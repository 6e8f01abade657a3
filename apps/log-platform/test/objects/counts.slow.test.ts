import { expect, test } from 'vitest';
import { office } from './office';
import { SENSOR } from './sensor';

const api = office(SENSOR);

test('every count of every object opens exactly its events', { timeout: 120_000 }, async () => {
  const relations = new Set();
  const { items: hits } = await api.search({ limit: 1000 });
  for (const { kind, id } of [...hits, { kind: 'domain', id: 'pay.example' }]) {
    const { ties, activityTies, activity, ...whole } = await api.evidence(kind, id);
    for (const { relation } of [...ties, ...activityTies]) relations.add(relation);
    const sightings = [...ties, ...activityTies].flatMap(({ items }) => items);
    for (const { part, eventCount, lastSeen } of [whole, ...activity, ...sightings]) {
      const { total, items } = await api.post('objects/events?limit=1', { kind, id, part });
      expect([total, items[0]?.time], `${id} ${part}`).toEqual([
        eventCount,
        lastSeen ?? items[0].time,
      ]);
    }
  }
  expect(relations.size).toBe(13);
});
