import { schemaCheck } from '@parapet/api-contract/validators';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchCatalog } from '../../src/areas/search/search';
import { SCHEMA_OF_KIND } from '../../src/data/details/describe';
import { KINDS } from '../../src/data/entries';
import { searchText } from '../../src/data/search-index';
import { ref } from '../../src/data/scenarios/schema-parts';
import { createCatalog } from '../../src/world/catalog/catalog';
import { START } from '../support/platform';

const create = (size = 'default') => createCatalog({ seed: 1, size, epochMs: START });
const describeAll = (catalog, kind) =>
  catalog.list(kind, Infinity).map(({ id }) => catalog.describe(kind, id));

const REFERENCES = {
  host: (host) => ({ user: [host.last_logged_on_user_id], ip: [host.last_ip_used] }),
  email: (email) => ({
    user: Object.values(email.userIdsByAddress),
    file: email.mailAttachments.map((file) => file.attachmentSha1),
    url: email.mailUrlsVisibleLink,
  }),
  file: (file) => ({ threat: Object.values(file.threatIdsByFamily ?? {}) }),
  url: (url) => ({ domain: [url.domainName], ip: url.hostedIP }),
  domain: (domain) => ({ ip: domain.hostedIP }),
  ip: (ip) => ({ host: [ip.hostId], domain: [ip.domainName] }),
  process: ({ host, file, user, parent }) => ({
    host: [host.id],
    file: [file.id],
    user: [user?.id],
    process: [parent?.id],
  }),
  group: (group) => ({ file: group.items.map((file) => file.sha1) }),
};

test.each(KINDS)(
  'every %s fits the contract, has its own id and names only what exists',
  (kind) => {
    const catalog = create();
    const check = schemaCheck(ref(SCHEMA_OF_KIND[kind]), 'closed');
    const objects = describeAll(catalog, kind);
    expect(objects.flatMap((object) => check(object, ''))).toEqual([]);
    expect(
      catalog.objects.list(kind).filter((entry) => catalog.find(kind, entry.id) !== entry),
    ).toEqual([]);
    const dangling = objects.flatMap((object) =>
      Object.entries(REFERENCES[kind]?.(object) ?? {}).flatMap(([other, ids]) =>
        ids.filter((id) => id && !catalog.find(other, id)),
      ),
    );
    expect(dangling).toEqual([]);
  },
);

test('every alert fits the contract, and its objects and edges resolve', () => {
  const { alerts, find } = create();
  const check = schemaCheck(ref('Alert'), 'closed');
  for (const alert of alerts.all().map((record) => alerts.describe(record))) {
    const { nodes, edges } = alert.graph;
    expect(check(alert, '')).toEqual([]);
    expect(
      nodes.filter(
        ({ kind, id }) => !find(kind, id)?.alerts?.some((other) => other.id === alert.id),
      ),
    ).toEqual([]);
    expect(new Set(edges.flatMap(({ source, target }) => [source, target]))).toEqual(
      new Set(nodes.keys()),
    );
    expect(alert.timeline.map(({ time }) => time)).toEqual(
      alert.timeline.map(({ time }) => time).sort(),
    );
  }
});

test('hosts cover every variant, policy kind and protection feature', () => {
  const hosts = describeAll(create(), 'host');
  const distinct = (values) => new Set(hosts.flatMap(values)).size;
  expect(hosts).toHaveLength(500);
  expect(distinct((host) => host.detail_profile.basic)).toBe(6);
  expect(distinct((host) => host.detail_profile.policy)).toBe(8);
  expect(distinct((host) => host.endpoint_connectivity)).toBe(3);
  expect(distinct((host) => host.epp_features.map(({ name }) => name))).toBe(18);
});

test.each([
  ['empty', 0, 0],
  ['default', 5000, 200],
  ['large', 100_000, 10_000],
])('the %s company has %i objects and %i alerts', (size, objects, alerts) => {
  const catalog = create(size);
  expect(new Set(catalog.list(undefined, Infinity).map(({ kind, id }) => kind + id)).size).toBe(
    objects,
  );
  expect(catalog.alerts.all()).toHaveLength(alerts);
});

test("the index finds what reading every object finds, the tenant's changes included", () => {
  const catalog = create();
  catalog.addObject({ kind: 'host', id: 'srv-dc01', hostname: 'renamed-controller' });
  catalog.addObject({ kind: 'domain', objectName: 'srv-own.example' });
  const texts = catalog.objects.list(undefined).map(searchText);
  const fragments = fc
    .tuple(fc.constantFrom(...texts), fc.nat(30), fc.integer({ min: 1, max: 12 }))
    .map(([text, start, length]) => text.slice(start, start + length));
  fc.assert(
    fc.property(fc.oneof(fragments, fc.constantFrom('srv-', 'renamed', 'dc01')), (keyword) => {
      const { entries, counts } = searchCatalog(catalog, keyword, {
        inPeriod: () => true,
        wanted: Infinity,
      });
      const expected = texts.filter((text) => text.includes(keyword)).length;
      expect([entries.length, counts.reduce((sum, { count }) => sum + count, 0)]).toEqual([
        expected,
        expected,
      ]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a raised alert leads the list and links its objects, for that tenant alone', () => {
  const catalog = create();
  const [host] = catalog.list('host', 1);
  const address = { kind: 'ip', id: '10.9.9.9', name: '10.9.9.9' };
  const alert = catalog.addAlert({
    name: 'Test',
    score: 70,
    summary: 'A test.',
    at: START + 5000,
    objects: [host, address],
  });
  expect(alert).toMatchObject({ severity: 'high', mainObject: host, lastSeen: START + 5000 });
  expect(catalog.alerts.all()[0].id).toBe(alert.id);
  expect(catalog.get('host', host.id).related.map(({ id }) => id)).toContain(address.id);
  expect(
    create()
      .get('host', host.id)
      .related.map(({ id }) => id),
  ).not.toContain(address.id);
  expect(create().alerts.find(alert.id)).toBeUndefined();
});

test('fields laid over an object that was named by an alias leave its id alone', () => {
  const catalog = create();
  const before = catalog.describe('user', 'm.okafor@corp.example');
  catalog.addObject({ kind: 'user', userId: 'm.okafor@corp.example', department: 'Treasury' });
  expect(catalog.describe('user', before.userId)).toEqual({ ...before, department: 'Treasury' });
});
