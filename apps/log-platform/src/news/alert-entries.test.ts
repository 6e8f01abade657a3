import { expect, test } from 'vitest';
import { entriesFor } from './alert-entries';

const alerts = (count, level = 'low', score = 20) =>
  Array.from({ length: count }, (_, index) => ({
    id: `${level}${index}`,
    name: 'A',
    level,
    score,
  }));

test('a few alerts a minute are named, and the rest share one entry that grows', () => {
  const first = entriesFor(alerts(4), undefined, 0);
  expect(first.entries).toHaveLength(4);
  const second = entriesFor(alerts(2, 'high', 80), first.period, 1000);
  const third = entriesFor(alerts(300), second.period, 59_000);
  expect(third.entries).toMatchObject([
    { id: second.entries[0].id, topic: { kind: 'alerts', count: 302, level: 'high' } },
  ]);
  expect(entriesFor(alerts(2), third.period, 60_000).entries).toHaveLength(2);
});
