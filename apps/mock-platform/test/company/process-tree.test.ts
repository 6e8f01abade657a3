import { expect, test } from 'vitest';
import { usePlatform } from '../support/platform';

const platform = usePlatform();

test("a scenario's processes make a tree, under a parent that it only names", async () => {
  const host = { kind: 'host', id: 'lab-1', name: 'lab-1' };
  const process = (pid, name, parent) => ({
    ...{ kind: 'process', host, pid, name, eventTime: pid },
    parent: { kind: 'process', id: `lab-1:${parent}:${parent}`, name: 'gone.exe' },
  });
  const world = await platform.world({
    objects: [process(20, 'cmd.exe', 10), process(40, 'b.exe', 20), process(30, 'a.exe', 20)],
  });
  const ask = (operation, processId) => world.ok(operation, { query: { processId } });

  const { ancestors } = await ask('getProcessLineage', 'lab-1:30:30');
  expect(ancestors).toEqual([
    { id: 'lab-1:10:10', name: 'gone.exe', childCount: 1, alertCount: 0, alerts: [] },
    expect.objectContaining({ name: 'cmd.exe', startedAt: 20, childCount: 2 }),
  ]);
  const { items } = await ask('listProcessChildren', 'lab-1:20:20');
  expect(items.map(({ name }) => name)).toEqual(['a.exe', 'b.exe']);
  expect(await ask('listProcessActivity', 'lab-1:10:10')).toMatchObject({ total: 0 });
});
