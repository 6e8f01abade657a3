import { describe, expect, test } from 'vitest';
import { createCatalog } from '../../src/world/catalog/catalog';
import { START, usePlatform } from '../support/platform';

const platform = usePlatform();

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const names = (objects) => objects.map(({ objectName }) => objectName);

// The second start is in the middle of an hour.
describe.each([
  [1, START],
  [7, START + 2_345_678],
])('with seed %i', (seed, epochMs) => {
  const catalog = createCatalog({ seed, size: 'default', epochMs });
  const all = (kind) => catalog.list(kind, Infinity).map(({ id }) => catalog.describe(kind, id));
  const [urls, domains, addresses] = ['url', 'domain', 'ip'].map(all);
  const indicators = [...urls, ...domains, ...addresses];
  const byName = new Map(indicators.map((each) => [each.objectName, each]));
  const covers = ({ firstSeen, lastSeen }, ms) =>
    firstSeen <= Math.floor(ms / 1000) && Math.floor(ms / 1000) <= lastSeen;

  test.each([
    ['URLs', 'domain', urls, (url) => url.domainName],
    ['domains', 'address', domains, (domain) => domain.hostedIP[0]],
  ])('the traffic of %s is part of that of their %s, hour by hour', (_, __, parts, wholeOf) => {
    for (const name of new Set(parts.map(wholeOf))) {
      const carried = parts.filter((part) => wholeOf(part) === name);
      const whole = byName.get(name);
      const left = new Map(whole.activityHistory.map(({ time, count }) => [time, count]));
      for (const { time, count } of carried.flatMap((part) => part.activityHistory)) {
        left.set(time, (left.get(time) ?? 0) - count);
      }
      expect(Math.min(...left.values()), name).toBeGreaterThanOrEqual(0);
      const outside = carried.filter(
        (part) => part.firstSeen < whole.firstSeen || part.lastSeen > whole.lastSeen,
      );
      expect(names(outside)).toEqual([]);
    }
  });

  test('totals, peaks and dates agree with the history', () => {
    const wrong = indicators.filter((each) => {
      const busy = each.activityHistory.filter(({ count }) => count > 0);
      const counts = busy.map(({ count }) => count);
      return !(
        each.totalActivities === sum(counts) &&
        each.peakHourActivities === Math.max(...counts) &&
        busy[0].time === each.firstSeen - (each.firstSeen % 3600) &&
        busy.at(-1).time === each.lastSeen - (each.lastSeen % 3600) &&
        each.lastSeen * 1000 <= epochMs &&
        (each.createdDate ?? 0) <= each.firstSeen
      );
    });
    expect(names(wrong)).toEqual([]);
  });

  test('what a mail or an alert names had been seen by then, and not last before', () => {
    const mailed = all('email').flatMap(({ eventTime, mailUrlsVisibleLink }) =>
      mailUrlsVisibleLink.map((id) => [id, eventTime]),
    );
    const alerted = catalog.alerts
      .all()
      .flatMap((alert) => catalog.alerts.describe(alert).timeline)
      .flatMap(({ time, objects }) => objects.map(({ id }) => [id, time]))
      .filter(([id]) => byName.has(id));
    expect([...mailed, ...alerted].filter(([id, ms]) => !covers(byName.get(id), ms))).toEqual([]);
  });

  test('every timeline runs forwards, and no process acts before it starts', () => {
    for (const record of catalog.alerts.all()) {
      const { id, timeline } = catalog.alerts.describe(record);
      const times = timeline.map(({ time }) => time);
      expect(times, id).toEqual(times.toSorted((a, b) => a - b));
      const early = timeline.filter(({ time, objects }) =>
        objects.some((ref) => ref.kind === 'process' && Number(ref.id.split(':').at(-1)) > time),
      );
      expect(early, id).toEqual([]);
    }
  });

  test('the payload and its server are first reached after the phishing mail arrives', () => {
    const mail = all('email').find((each) => each.mailMsgSubject[0] === 'Overdue invoice');
    const reached = [
      'https://cdn-sync.example/update/stage2.ps1',
      'cdn-sync.example',
      '203.0.113.48',
    ];
    const minutesLater = reached.map(
      (name) => (byName.get(name).firstSeen - Math.floor(mail.eventTime / 1000)) / 60,
    );
    expect(minutesLater).toEqual([22, 22, 22]);
  });
});

test.each([
  ['https://cdn-sync.example/never/seen', 'high'],
  ['http://a.b.CDN-sync.example.:8080/x', 'high'],
  ['http://203.0.113.48/x', 'high'],
  ['http://[2001:db8::7]/x', 'high'],
  ['https://cdn-sync-backup.example/x', 'high'],
  ['https://not-cdn-sync.example/x', 'noRisk'],
  ['https://example.com/new', 'noRisk'],
])('the sandbox judges the new URL %s by its host', async (url, riskLevel) => {
  const world = await platform.world();
  await world.ok('submitToSandbox', { body: { url } });
  await world.advance(8000);
  const body = { objectType: 'url', searchId: Buffer.from(url).toString('base64url'), lang: 'en' };
  expect(await world.ok('getSandboxResult', { body })).toMatchObject({ status: 'done', riskLevel });
});
