import { notFound } from '@parapet/platform-server/errors';
import { LIVE_PATH } from '@parapet/platform-server/live/channel';
import { markRead, readBell } from '../news/bell';
import type { HandlerGroup } from './types';

function noSuchBanner({ body }: { body: { pid: string } }): never {
  throw notFound('banner', body.pid);
}

export const notificationHandlers = {
  getNotificationCounts: async ({ workspace, user, newChannelToken }) => ({
    counts: (await readBell(workspace.db, user.id)).counts,
    token: newChannelToken(),
    webSocketUrl: LIVE_PATH,
  }),
  async listNotifications({ workspace: { db }, user }) {
    const bell = await readBell(db, user.id);
    const [latest] = bell.notifications;
    if (latest && bell.counts.informative > 0) await markRead(db, user.id, latest.time);
    return bell;
  },
  getBanners: () => ({ license: [] }),
  dismissBanner: noSuchBanner,
  hideBanner: noSuchBanner,
} satisfies HandlerGroup;
