import { describe, expect, test } from 'vitest';
import { at, DC1, PC7, PC8, PROBE } from '../../../cli/test/office-records';
import { office } from './office';
import { DAY, FAR, SENSOR, SHARED } from './sensor';

const counted = (items) => items.map(({ object, eventCount }) => [object.id, eventCount]);
const activityTie = async (api, kind, id, wanted) =>
  counted((await api.evidence(kind, id)).activityTies.find((tie) => tie.relation === wanted).items);

describe('with a sensor beside the Windows logs', () => {
  const api = office(SENSOR);

  test('a host has the sensor’s events at its address while it held it', async () => {
    const { items } = await api.post('objects/events', { kind: 'host', id: PC7 });
    const sensed = items.filter(({ log }) => log.startsWith('Zeek'));
    expect(sensed.map(({ time }) => time)).toEqual([6, 5, 4, 3, 2, 1, 0].map((s) => at(DAY + s)));
    for (const { objects } of sensed) expect(objects.map(({ id }) => id)).toContain(PC7);
  });

  test('a name that only a sensor heard is a host, unless a tool may have made it up', async () => {
    expect((await api.evidence('host', 'TABLET')).eventCount).toBe(2);
    const { items } = await api.search({ kind: 'host' });
    expect(items.map(({ id }) => id).sort()).toEqual([DC1, 'nas.corp.example', PC7, PC8, 'tablet']);
  });

  test('an address was reached by hosts, or by an address that none then held', async () => {
    expect(await activityTie(api, 'ip', FAR, 'reachedBy')).toEqual([
      ['tablet', 1],
      [PC7, 2],
      [SHARED, 1],
    ]);
  });

  test('a user signed in, and a file ran, on some of the hosts that name them', async () => {
    expect(await activityTie(api, 'user', 'corp\\ana', 'signedInTo')).toEqual([
      ['nas.corp.example', 1],
      [PC7, 1],
    ]);
    const ranOn = await activityTie(api, 'file', PROBE.sha1, 'ranOn');
    expect(ranOn.map(([id]) => id)).toEqual([PC8, PC7]);
  });

  test('a part that does not exist holds no events', async () => {
    for (const part of ['users:nobody', 'constructor', "'; --"]) {
      const page = await api.post('objects/events', { kind: 'host', id: PC7, part });
      expect(page).toEqual({ items: [], total: 0 });
    }
  });

  test('a lookup names the hosts behind a sensor’s events, and the first and last times', async () => {
    const indicators = [
      { type: 'ip', value: FAR },
      { type: 'url', value: 'http://far.example/a.bin' },
    ];
    const [address, url] = (await api.post('indicators/lookup', { indicators })).items;
    expect(address.object).toMatchObject({ firstSeen: at(DAY - 5), lastSeen: at(2 * DAY + 1) });
    expect(address.hosts.items.map(({ id }) => id)).toEqual([PC7, 'tablet']);
    expect(url.hosts.items.map(({ id }) => id)).toEqual([PC7]);
  });
});
