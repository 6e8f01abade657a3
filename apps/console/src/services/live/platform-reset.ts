import { client } from '#services/api/client';
import { handleFailure } from '#services/api/failures';
import { queryClient } from '#services/api/query-client';
import { subscribeToLive } from './messages';
import { setUnread } from './unread';

/** When the platform's data has been replaced, reads all of it again. What is typed stays. */
export const followPlatformReset = () =>
  subscribeToLive({ app: 'platform', type: 'reset' }, () => {
    void queryClient.invalidateQueries();
    client
      .GET('/ui/uic/v3/notifications/counts')
      .then(({ data }) => setUnread(data.counts), handleFailure);
  });
