import { describe, expect, test } from 'vitest';
import { at, DC1, PC7, PC8, PROBE } from '../../../cli/test/office-records';
import { office } from './office';

const zeek = (_path, seconds, from, to, more) => ({
  ...{ _path, ts: at(seconds) / 1000, uid: `C${seconds}`, 'id.orig_h': from, 'id.resp_h': to },
  ...{ 'id.orig_p': 50000, 'id.resp_p': 443, ...more },
});
const lease = (seconds, host_name, assigned_addr) => ({
  ...{ _path: 'dhcp', ts: at(seconds) / 1000, uids: [`C${seconds}`], mac: '00:00:5e:00:53:01' },
  ...{ host_name, assigned_addr, msg_types: ['REQUEST', 'ACK'] },
});
const [SHARED, FAR, NAS] = ['10.9.0.5', '198.51.100.77', '10.9.0.9'];
const DAY = 86_400;
const ntlm = { username: 'ana', domainname: 'CORP', server_dns_computer_name: 'nas.corp.example' };
const SENSOR = [
  zeek('conn', DAY - 5, SHARED, FAR),
  lease(DAY, 'PC7', SHARED),
  zeek('conn', DAY + 1, SHARED, FAR),
  zeek('http', DAY + 2, SHARED, FAR, { host: 'far.example', uri: '/a.bin', 'id.resp_p': 80 }),
  zeek('ntlm', DAY + 3, SHARED, NAS, { ...ntlm, hostname: 'PC7', success: true }),
  zeek('ntlm', DAY + 4, SHARED, NAS, { ...ntlm, hostname: 'made-up', success: false }),
  lease(2 * DAY, 'tablet', SHARED),
  zeek('conn', 2 * DAY + 1, SHARED, FAR),
];

const counted = (items) => items.map(({ object, eventCount }) => [object.id, eventCount]);
const activityTie = async (api, kind, id, wanted) =>
  counted((await api.evidence(kind, id)).activityTies.find((tie) => tie.relation === wanted).items);

describe('with a sensor beside the Windows logs', () => {
  const api = office(SENSOR);

  test('every count of every object opens exactly its events', { timeout: 120_000 }, async () => {
    const relations = new Set();
    for (const { kind, id } of (await api.search({ limit: 1000 })).items) {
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

  test('a host has the sensor’s events at its address while it held it', async () => {
    const { items } = await api.post('objects/events', { kind: 'host', id: PC7 });
    const sensed = items.filter(({ log }) => log.startsWith('Zeek'));
    expect(sensed.map(({ time }) => time)).toEqual([4, 3, 2, 1, 0].map((s) => at(DAY + s)));
    for (const { objects } of sensed) expect(objects.map(({ id }) => id)).toContain(PC7);
  });

  test('a name that only a sensor heard is a host, unless its sign-in failed', async () => {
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
