import { describeChanges } from '@parapet/platform-server/changes';
import { notFound } from '@parapet/platform-server/errors';
import { silentFirst, silenceInWords } from '@parapet/platform-server/feeds';
import { setSilentAfter } from '../feeds/silence';
import { audit } from '../workspace/audit';
import type { HandlerGroup } from './types';

export const feedHandlers = {
  getFeeds: async ({ platform: { live } }) => ({
    feeds: silentFirst((await live.silence.feeds()).map(({ feed }) => feed)),
    webhook: await live.webhook?.status(),
  }),

  async updateFeed({ path, body, platform, workspace, user }) {
    const { feed } =
      (await platform.live.silence.feeds()).find((each) => each.feed.id === path.id) ?? {};
    if (!feed) throw notFound('feed', path.id);
    const detail = describeChanges({
      'Silent after': [silenceInWords(feed.silentAfterMs), silenceInWords(body.silentAfterMs)],
    });
    await workspace.db.transaction(async (sql) => {
      await setSilentAfter(sql, feed.name, body.silentAfterMs);
      const action = 'Changed a live source';
      await audit(sql, { actor: user.name, action, target: feed.name, detail });
    });
    platform.events.emit('event', { app: 'sources', type: 'feed' });
  },
} satisfies HandlerGroup;
