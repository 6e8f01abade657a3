import { expect, test } from 'vitest';
import { usePlatform } from './support/platform';

const platform = usePlatform();

test('every count about the objects of a host opens exactly its events', async () => {
  const world = await platform.world();
  const [{ objects }] = (await world.ok('searchEventText', { query: { keyword: '-enc' } })).items;
  const host = objects.find(({ kind }) => kind === 'host');
  const { items } = await world.ok('listObjectEvents', { body: { kind: 'host', id: host.id } });
  const refs = new Map(items.flatMap((line) => line.objects).map(({ kind, id }) => [id, kind]));

  const shown = new Set();
  for (const [id, kind] of refs) {
    const evidence = await world.ok('getObjectEvidence', { body: { kind, id } });
    const ties = [...evidence.ties, ...evidence.activityTies];
    for (const each of [...ties, ...evidence.activity]) shown.add(each.relation ?? each.kind);
    const counts = [evidence, ...evidence.activity, ...ties.flatMap((tie) => tie.items)];
    for (const { part, eventCount } of counts) {
      const { total } = await world.ok('listObjectEvents', { body: { kind, id, part } });
      expect(total, `${id} ${part}`).toBe(eventCount);
    }
  }
  expect([...shown]).toEqual(expect.arrayContaining(['processes', 'connections', 'reachedBy']));
});
