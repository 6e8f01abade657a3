import type { Schemas } from '@parapet/api-contract';
import { describeChanges } from '@parapet/platform-server/changes';
import { notFound } from '@parapet/platform-server/errors';
import { silenceInWords, silentFirst } from '@parapet/platform-server/feeds';
import { versionOf } from '@parapet/platform-server/versions';
import { HOUR } from '../../data/time';
import { defineTenantState, type Tenant } from '../../world/tenant';
import type { HandlerGroup } from '../types';

/** The limits that people have chosen, by the feed's name. */
const limitsOf = defineTenantState(() => new Map<string, number>());

export function feedsOf(tenant: Tenant) {
  const { scenario, epochMs, clock } = tenant.world;
  const now = clock.now();
  return scenario.sources.feeds.map(({ heardAgoMs, stopped, ...seed }): Schemas['Feed'] => {
    const heardAt =
      heardAgoMs === undefined ? undefined : Math.max(0, (stopped ? epochMs : now) - heardAgoMs);
    const silentAfterMs = limitsOf(tenant).get(seed.name) ?? seed.silentAfterMs ?? HOUR;
    const silent = silentAfterMs > 0 && now - (heardAt ?? epochMs) > silentAfterMs;
    const id = versionOf(seed.name);
    return { id, kind: 'ingest', events: 0, rejected: 0, ...seed, heardAt, silentAfterMs, silent };
  });
}

function webhookOf({ world: { scenario, epochMs } }: Tenant) {
  if (!scenario.sources.webhook) return undefined;
  const { agoMs, ...seed } = scenario.sources.webhook;
  const time = agoMs === undefined ? undefined : Math.max(0, epochMs - agoMs);
  return { waiting: 0, givenUp: 0, ...seed, [seed.failure ? 'failingSince' : 'deliveredAt']: time };
}

export const feedHandlers = {
  getFeeds: ({ tenant }) => ({ feeds: silentFirst(feedsOf(tenant)), webhook: webhookOf(tenant) }),

  updateFeed({ path, body, tenant }) {
    const feed = feedsOf(tenant).find(({ id }) => id === path.id);
    if (!feed) throw notFound('feed', path.id);
    limitsOf(tenant).set(feed.name, body.silentAfterMs);
    const detail = describeChanges({
      'Silent after': [silenceInWords(feed.silentAfterMs), silenceInWords(body.silentAfterMs)],
    });
    tenant.audit({ action: 'Changed a live source', target: feed.name, detail });
    tenant.relay({ app: 'sources', type: 'feed' });
  },
} satisfies HandlerGroup;
