import { bannersQuery } from '#features/banners/banners-query';
import { authQuery, menuQuery } from '#services/account/account';
import { queryClient } from '#services/api/query-client';
import { watchFailedImports } from '#services/errors/stale-chunks';
import { applyLanguage, startI18n } from '#services/i18n/i18n';
import { startLifetime } from '#services/session/lifetime';
import { storeIdentity } from '#services/session/stored-identity';
import { readSession } from '#services/session/timers';
import { followOtherTabs } from '#services/preferences/other-tabs';
import { applyTheme, storedTheme } from '#services/preferences/theme';
import { coverageQuery } from '#services/coverage/useCoverage';
import type { Schemas } from '@parapet/api-contract';

export type Started =
  | { ok: true; auth: Schemas['AuthInfo']; banners: Promise<void>; logs?: Promise<void> }
  | { ok: false; error: unknown };

/** Makes the start-up calls side by side, and settles once they have answered. */
export async function start(): Promise<Started> {
  applyTheme(storedTheme());
  watchFailedImports();
  const messages = startI18n();
  const session = readSession({ startUp: true });
  const banners = queryClient.prefetchQuery(bannersQuery);
  try {
    const [auth] = await Promise.all([
      queryClient.fetchQuery(authQuery),
      queryClient.fetchQuery(menuQuery),
      messages,
    ]);
    const { opensOnLogs } = auth.consoleSettings;
    const logs = opensOnLogs ? queryClient.prefetchQuery(coverageQuery) : undefined;
    await applyLanguage(auth.consoleSettings.language);
    storeIdentity(auth);
    startLifetime(session);
    followOtherTabs();
    return { ok: true, auth, banners, logs };
  } catch (error) {
    await messages;
    return { ok: false, error };
  }
}
