import { LIVE_PATH } from '@parapet/platform-server/live/channel';
import type { HandlerGroup } from '../types';
import { inboxOf, inLanguage } from './inbox';

export const notificationHandlers = {
  getNotificationCounts: ({ person, session }) => ({
    counts: inboxOf(person).counts(),
    token: session.channelToken,
    webSocketUrl: LIVE_PATH,
  }),

  listNotifications({ path, world, person }) {
    const inbox = inboxOf(person);
    const before = { lastReadTime: inbox.lastReadTime, counts: inbox.counts() };
    inbox.lastReadTime = Math.max(world.clock.now(), inbox.items[0]?.time ?? 0);
    return { notifications: inbox.items.map((item) => inLanguage(item, path.lang)), ...before };
  },
} satisfies HandlerGroup;
