import { authQuery, menuQuery } from '#services/account/account';
import { sessionToken } from '#services/api/credentials';
import { queryClient } from '#services/api/query-client';
import { startChannel, stopChannel } from '#services/live/channel';
import { onLiveMessage } from '#services/live/messages';
import { followPlatformReset } from '#services/live/platform-reset';
import { noticeSessionChange } from './notices';
import { followSignOutElsewhere } from './sign-out';
import { useSession } from './state';
import { onTabMessage, tellOtherTabs } from './tabs';
import { startTimers, type readSession } from './timers';

/** Starts everything that lasts as long as the sign-in. The platform's clock must be known. */
export function startLifetime(firstReading: ReturnType<typeof readSession>): void {
  const startedWith = sessionToken();
  onTabMessage(({ type }) => {
    if (type === 'signed-out') followSignOutElsewhere();
    // A new sign-in may be another user's or company's, whose data must not mix with this one's.
    if (type === 'started' && sessionToken() !== startedWith) location.reload();
  });
  tellOtherTabs({ type: 'started' });

  // Back must not restore a page whose session may have ended meanwhile.
  window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

  useSession.subscribe(({ timedOut, isSignedOut }) => {
    if (!timedOut && !isSignedOut) return;
    stopChannel();
    // The view that takes the console's place still reads the account.
    const kept: unknown[] = [authQuery.queryKey[1], menuQuery.queryKey[1]];
    queryClient.removeQueries({ predicate: ({ queryKey }) => !kept.includes(queryKey[1]) });
  });

  onLiveMessage(noticeSessionChange);
  followPlatformReset();
  startChannel();
  void firstReading.then(startTimers);
}
