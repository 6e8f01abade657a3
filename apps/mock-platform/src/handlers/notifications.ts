import { DAY } from '../fixtures/time';
import { LIVE_PATH } from '@parapet/platform-server/live/channel';
import { notFound } from '@parapet/platform-server/errors';
import { hiddenBanners } from '../world/banners';
import { inboxOf, inLanguage } from '../world/inbox';
import type { World } from '../world/world';
import type { HandlerGroup } from './types';

const PROMOTION = { pid: 'promotion' };

function knownBanner({ scenario: { banners } }: World, pid: string) {
  const all = [
    ...banners.license,
    ...(banners.alerts ?? []),
    ...(banners.promotion ? [PROMOTION] : []),
  ];
  if (!all.some((banner) => banner.pid === pid)) throw notFound('banner', pid);
  return pid;
}

export const notificationHandlers = {
  getNotificationCounts: ({ world, session }) => ({
    counts: inboxOf(world).counts(),
    token: session.channelToken,
    webSocketUrl: LIVE_PATH,
  }),

  listNotifications({ path, world }) {
    const inbox = inboxOf(world);
    const before = { lastReadTime: inbox.lastReadTime, counts: inbox.counts() };
    inbox.lastReadTime = Math.max(world.clock.now(), inbox.items[0]?.time ?? 0);
    return { notifications: inbox.items.map((item) => inLanguage(item, path.lang)), ...before };
  },

  getBanners({ world, session }) {
    const { banners } = world.scenario;
    const hidden = hiddenBanners(world);
    const shown = ({ pid }: { pid: string }) =>
      !hidden.pids.has(pid) && !session.dismissedBanners.has(pid);
    return {
      ...banners,
      license: banners.license.filter(shown),
      alerts: banners.alerts?.filter(shown),
      promotion: banners.promotion && shown(PROMOTION),
      idp: banners.idp && !hidden.upgrade,
    };
  },

  dismissBanner({ body, world, session }) {
    session.dismissedBanners.add(knownBanner(world, body.pid));
  },

  hideBanner({ body, world }) {
    hiddenBanners(world).pids.add(knownBanner(world, body.pid));
  },

  getPromotion({ world }) {
    const { promotion } = world.scenario;
    if (!promotion) return { eligible: false };
    const endsAt = world.epochMs + promotion.days * DAY;
    return { eligible: world.clock.now() < endsAt, credits: promotion.credits, endsAt };
  },
} satisfies HandlerGroup;
