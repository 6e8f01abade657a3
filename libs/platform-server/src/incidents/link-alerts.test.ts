import { FieldNames } from '@parapet/detection/query/field-names';
import { parseQuery } from '@parapet/detection/query/parse';
import { answersTo } from '@parapet/detection/query/searchable';
import { describe, expect, test } from 'vitest';
import { fileClue } from './clues';
import { linkAlerts } from './link-alerts';
import { namedAs } from './scene';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const NAMES = new FieldNames(
  `host.name user.name source.ip destination.ip destination.domain dns.question.name url.domain
   event.outcome process.name file.name`.split(/\s+/),
);
const PCS = Array.from({ length: 20 }, (_, index) => `pc${index}`);

const ref = (kind, id) => ({ kind, id, name: id });
const [host, ip, user] = ['host', 'ip', 'user'].map((kind) => (id) => namedAs(ref(kind, id)));
const process = (id, startedAt?, path?) => ({ ref: ref('process', id), startedAt, path });
const onEachPc = (fields) => PCS.map((name) => ({ 'host.name': name, ...fields(name) }));

/** Each scene is `[alert, time, what it names]`. `events` are the ordinary ones. */
async function link(told, events = onEachPc(() => ({}))) {
  const scenes = told.map(([alertId, from, parts], index) => ({
    ...{ alertId, eventId: `event-${index}`, from, to: from, lineage: [], indicators: [] },
    ...parts,
  }));
  const alerts = [...new Map(scenes.map((scene) => [scene.alertId, scene])).values()].map(
    ({ alertId: id, name = id, severity = 'medium', from, host: place }) => ({
      ...{ id, name, severity },
      ...{ firstSeen: from, mainObject: place?.ref },
    }),
  );
  const { groups, hubs } = await linkAlerts(alerts, scenes, {
    machineOf: (name) => name,
    countBy: async (query, by) =>
      events
        .filter((event) => answersTo(parseQuery(query, NAMES), event))
        .map((event) => ({
          values: by.map((name) => event[name] ?? null),
          firstSeen: event.at ?? 0,
        })),
  });
  return {
    groups: groups.map(({ alertIds }) => alertIds.toSorted().join('')).sort(),
    reasons: groups.flatMap(({ links }) => links.map(({ reason }) => reason)),
    hubs: hubs.map(({ hub }) => `${hub.object.id} ${hub.reason}`),
    links: groups.flatMap(({ links }) => links),
  };
}

describe('alerts are linked', () => {
  test.each([
    ['host', HOUR, () => ({ host: host('pc1') })],
    ['user', HOUR, (place) => ({ host: host(place), user: user('ana') })],
    ['session', 12 * HOUR, () => ({ host: host('pc1'), user: user('ana'), logonId: '0x51a2' })],
    ['indicator', DAY, (place) => ({ host: host(place), destination: ip('203.0.113.9') })],
  ])('by a %s, only close in time', async (reason, window, parts) => {
    const apart = (gap) =>
      link([
        ['a', 0, parts('pc1')],
        ['b', gap, parts('pc2')],
      ]);
    expect(await apart(window)).toMatchObject({ groups: ['ab'], reasons: [reason] });
    expect((await apart(window + 1)).groups).toEqual([]);
  });

  test('by a process that raised an alert as it started, however much later, citing both records', async () => {
    const shell = process('shell', 0);
    const { links } = await link([
      ['a', 0, { lineage: [shell] }],
      ['b', 5 * DAY, { lineage: [process('tool', 5 * DAY), shell] }],
    ]);
    expect(links).toMatchObject([
      {
        ...{ reason: 'ancestor', object: shell.ref, gapMs: 5 * DAY },
        ...{ from: { alertId: 'a', eventId: 'event-0' }, to: { alertId: 'b', eventId: 'event-1' } },
      },
    ]);
  });

  test('by an indicator on many machines, if those have alerts for it', async () => {
    const reached = { 'destination.ip': '203.0.113.9' };
    const events = onEachPc((name) => (PCS.indexOf(name) < 6 ? reached : {}));
    const told = [...'abcdef'].map((id, at) => [
      id,
      0,
      { host: host(PCS[at]), destination: ip('203.0.113.9') },
    ]);
    expect((await link(told, events)).groups).toEqual(['abcdef']);
    expect(await link(told.slice(0, 2), events)).toMatchObject({
      groups: [],
      hubs: ['203.0.113.9 widespread'],
    });
  });
});

describe('nothing is joined by', () => {
  const logons = PCS.map((name) => ({
    'host.name': 'x9',
    'source.ip': name,
    'event.outcome': 'success',
  }));
  const twoPcs = (parts) => [
    ['a', 0, { host: host('pc1'), ...parts }],
    ['b', MINUTE, { host: host('pc2'), ...parts }],
  ];

  test('a server that many machines reach, whatever its name', async () => {
    const told = [
      ['a', 0, { host: host('x9'), user: user('ana') }],
      ['b', MINUTE, { host: host('x9'), user: user('ben') }],
    ];
    expect((await link(told)).groups).toEqual(['ab']);
    expect(await link(told, logons)).toMatchObject({ groups: [], hubs: ['x9 server'] });
  });

  test('an alert on that server with no actor, which goes with the nearest only', async () => {
    const told = [
      ['a', 0, { host: host('x9'), user: user('ana') }],
      ['b', 4 * MINUTE, { host: host('x9') }],
      ['c', 6 * MINUTE, { host: host('x9'), user: user('ben') }],
    ];
    expect(await link(told, logons)).toMatchObject({ groups: ['bc'], reasons: ['nearest'] });
  });

  test('a DNS server', async () => {
    const events = onEachPc(() => ({ 'destination.ip': '10.0.0.53' }));
    const linked = await link(twoPcs({ destination: ip('10.0.0.53') }), events);
    expect(linked).toMatchObject({ groups: [], hubs: ['10.0.0.53 server'] });
  });

  test('an account that works on every machine', async () => {
    const linked = await link(
      twoPcs({ user: user('scan') }),
      onEachPc(() => ({ 'user.name': 'SCAN' })),
    );
    expect(linked).toMatchObject({ groups: [], hubs: ['scan widespread'] });
  });

  test.each(['S-1-5-18', 'NT-AUTORITÄT'])(
    "the system's account (%s) or its session",
    async (authority) => {
      const parts = { host: host('x9'), user: { ...user('système'), authority }, logonId: '0x3e7' };
      const told = [
        ['a', 0, { ...parts, source: host('pc1') }],
        ['b', MINUTE, { ...parts, source: host('pc2') }],
      ];
      expect((await link(told, logons)).groups).toEqual([]);
    },
  );

  test('a desktop that has run for hours, or a program that came with the system', async () => {
    const path = 'C:\\Windows\\System32\\cmd.exe';
    const under = (id, at) => ({
      lineage: [process(id, at, path), process('desktop', 0, 'C:\\Windows\\explorer.exe')],
      indicators: fileClue(ref('file', 'cmd'), path),
    });
    const told = [
      ['a', 2 * HOUR, under('one', 2 * HOUR)],
      ['b', 5 * HOUR, under('other', 5 * HOUR)],
    ];
    expect((await link(told)).groups).toEqual([]);
  });

  test("an address that one host's logs used long before", async () => {
    const parts = { host: host('pc1'), destination: ip('203.0.113.9') };
    const told = [
      ['a', DAY, parts],
      ['b', DAY + 5 * HOUR, parts],
    ];
    const since = (at) => [{ 'host.name': 'pc1', 'destination.ip': '203.0.113.9', at }];
    expect((await link(told, since(DAY))).groups).toEqual(['ab']);
    expect((await link(told, since(0))).hubs).toEqual(['203.0.113.9 established']);
  });

  test('a rule that fires every day, whose alert only follows one on the same record', async () => {
    const noise = ['pc1', 'pc2', 'pc3'].flatMap((name) =>
      [0, 1, 2].map((day) => [
        `${name}-${day}`,
        day * DAY,
        { name: 'Daily', host: host(name), user: user('ana') },
      ]),
    );
    const told = [
      ['a', 0, { host: host('pc1') }],
      ['b', MINUTE, { host: host('pc1') }],
      ['c', MINUTE, { host: host('pc2') }],
      ['d', MINUTE, { name: 'Daily', host: host('pc1'), eventId: 'event-1' }],
    ];
    expect((await link([...told, ...noise])).groups).toEqual(['abd']);
  });
});

test('a chain of hosts and users ends at 300 alerts', async () => {
  const told = Array.from({ length: 700 }, (_, at) => [
    `${at},`,
    at * MINUTE,
    { host: host('pc1') },
  ]);
  const sizes = (await link(told)).groups.map((ids) => ids.split(',').length - 1);
  expect(sizes.toSorted()).toEqual([100, 300, 300]);
});
