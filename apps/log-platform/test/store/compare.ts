import { expect } from 'vitest';

const PROFILES = {
  ip: (ip) => ['/public/svp/v2/object/ip/query', { ip }],
  domain: (domain) => ['/public/svp/v2/object/domain/query', { domain }],
  url: (url) => ['/public/svp/v2/object/url/query', { url }],
};

/** What differs between two imports of the same files, or has no set order. */
const steady = (answer) =>
  JSON.parse(JSON.stringify(answer).replace(/\w+\/sample\//g, 'sample/'), (name, value) =>
    ['sourceId', 'store', 'lookupId', 'asOf'].includes(name) ? undefined : value,
  );

/** Asks both platforms, expects one answer, and gives it. */
export function pairOf(...servers) {
  async function ask(method, path, body) {
    const [wanted, found] = await Promise.all(servers.map((each) => each.call(method, path, body)));
    const call = `${path} ${JSON.stringify(body ?? '').slice(0, 300)}`;
    expect(steady(found), call).toEqual(steady(wanted));
    expect(wanted.status, call).toBeLessThan(300);
    return wanted.body;
  }
  return {
    get: (path, query = []) => ask('GET', `${path}?${new URLSearchParams(query)}`),
    post: (path, body) => ask('POST', path, body),
  };
}

async function compareObject(both, { kind, id }) {
  await both.post('objects/summary', { kind, id });
  if (PROFILES[kind]) await both.post(...PROFILES[kind](id));
  const { items } = await both.post('objects/events?limit=2&offset=1', { kind, id });
  if (items[0]) await both.get(`events/${items[0].eventId}`);
  const { ties, activityTies, activity } = await both.post('objects/evidence', { kind, id });
  const counts = [...activity.slice(0, 1), ...[...ties, ...activityTies].map((t) => t.items[0])];
  for (const { part } of counts) await both.post('objects/events?limit=1', { kind, id, part });
  if (kind !== 'process') return;
  for (const view of ['lineage', 'children', 'activity']) {
    await both.get(`hunt/process-${view}`, { processId: id });
  }
}

/** Walks the drawers of some objects of each kind, and looks them up. Says how many they were. */
export async function compareObjects(both, ofEachKind) {
  const objects = [];
  for (const { kind } of (await both.get('search')).counts) {
    objects.push(...(await both.get('search', { kind, limit: ofEachKind })).items);
  }
  for (const object of objects) await compareObject(both, object);
  const seen = objects.flatMap(({ kind, id }) => (PROFILES[kind] ? { type: kind, value: id } : []));
  const unseen = Array.from({ length: 300 }, (_, at) => ({
    type: 'domain',
    value: `feed${at}.example`,
  }));
  const range = { type: 'ip', value: '10.0.0.0/8' };
  for (const indicators of [
    [...seen, range],
    [...seen, ...unseen],
  ]) {
    await both.post('indicators/lookup', { indicators, keep: false });
  }
  return objects.length;
}

export async function compareViews(both, queries, keywords) {
  for (const path of ['coverage', 'overview', 'endpoints', 'hunt/fields']) await both.get(path);
  for (const { id } of (await both.get('alerts', { limit: 10 })).items)
    await both.get(`alerts/${id}`);
  for (const q of queries) {
    const { items } = await both.get('hunt/events', { q, limit: 20 });
    const from = Math.floor((items.at(-1)?.time ?? 0) / 1000);
    await both.get('hunt/events', { q, from, to: from + 600, order: 'asc', offset: 2, limit: 3 });
    await both.get('hunt/counts', [
      ['q', q],
      ['by', 'host.name'],
      ['by', 'dns.resolved_ip'],
    ]);
  }
  for (const keyword of keywords) {
    await both.get('search', { keyword, limit: 10 });
    await both.get('search/events', { keyword, limit: 5 });
  }
}
