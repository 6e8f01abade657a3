import { notFound } from '@parapet/platform-server/errors';
import { DAY } from '../../data/time';
import { definePersonState } from '../../world/state';
import type { World } from '../../world/world';
import type { HandlerGroup } from '../types';

/** The banners that the user has closed for good. A session keeps those closed until it ends. */
export const hiddenBanners = definePersonState(() => ({ pids: new Set<string>(), upgrade: false }));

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

export const bannerHandlers = {
  getBanners({ world, person, session }) {
    const { banners } = world.scenario;
    const hidden = hiddenBanners(person);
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

  hideBanner({ body, world, person }) {
    hiddenBanners(person).pids.add(knownBanner(world, body.pid));
  },

  getPromotion({ world }) {
    const { promotion } = world.scenario;
    if (!promotion) return { eligible: false };
    const endsAt = world.epochMs + promotion.days * DAY;
    return { eligible: world.clock.now() < endsAt, credits: promotion.credits, endsAt };
  },
} satisfies HandlerGroup;
