import { expect, test } from 'vitest';
import { publish, subscribeToLive } from './messages';

const created = { app: 'workbench', type: 'alert', subtype: 'created' };
const updated = { app: 'workbench', type: 'alert', subtype: 'updated' };
const report = { app: 'reports', type: 'ready' };

test.each([
  [{}, [created, updated, report]],
  [{ app: 'workbench' }, [created, updated]],
  [{ type: 'ready' }, [report]],
  [{ app: 'workbench', type: 'alert', subtype: 'created' }, [created]],
  [{ app: 'reports', subtype: 'created' }, []],
])('%o gets the events that match it, until it stops', (filter, expected) => {
  const received = [];
  const stop = subscribeToLive(filter, (event) => received.push(event));
  publish({ type: 'pong', serverTime: 0 });
  for (const event of [created, updated, report]) publish({ type: 'relay', serverTime: 0, event });
  stop();
  publish({ type: 'relay', serverTime: 0, event: created });
  expect(received).toEqual(expected);
});
