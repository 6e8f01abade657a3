import { notFound } from '@parapet/platform-server/errors';
import { LIVE_PATH } from '@parapet/platform-server/live/channel';
import type { HandlerGroup } from './types';

const counts = { informative: 0, task: 0 };

function noSuchBanner({ body }: { body: { pid: string } }): never {
  throw notFound('banner', body.pid);
}

/** There is no bell and no banner, but the counts carry the way into the live channel. */
export const notificationHandlers = {
  getNotificationCounts: ({ newChannelToken }) => ({
    counts,
    token: newChannelToken(),
    webSocketUrl: LIVE_PATH,
  }),
  listNotifications: () => ({ notifications: [], lastReadTime: 0, counts }),
  getBanners: () => ({ license: [] }),
  dismissBanner: noSuchBanner,
  hideBanner: noSuchBanner,
} satisfies HandlerGroup;
