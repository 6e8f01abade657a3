import { outsideLinks } from '#routes/links';
import { ApiError } from '@parapet/api-contract';
import { reactionTo } from '@parapet/domain/session/failures';
import i18next from 'i18next';
import { rememberError } from '#services/errors/recent-errors';
import { rememberPageForRetry, signIn } from '#services/session/sign-in';
import { isSigningOut, signOut, signOutOfSso } from '#services/session/sign-out';
import { useSession } from '#services/session/state';
import { toast } from '#services/overlays/toasts';

const REDIRECT_DELAY_MS = 1_000;
const MUTE_MS = 4_000;

let isMuted = false;
let showAccessDenied: (() => void) | undefined;

/** The router lies above the platform, so the app says how to reach the access-denied page. */
export function onAccessDenied(show: () => void): void {
  showAccessDenied = show;
}

function announceLostSession(): void {
  const { warning, timedOut, remoteLogoutAt, rightsFlag } = useSession.getState();
  // A dialog that already explains the lost session must stay until it has been read.
  if (isMuted || timedOut || remoteLogoutAt || rightsFlag) return;
  // The platform's deadline falls a little before the console's, by the network's delay.
  if (warning?.unit === 'second') return void useSession.setState({ timedOut: warning.kind });
  isMuted = true;
  setTimeout(() => (isMuted = false), MUTE_MS);

  const announce = () => {
    toast('warning', i18next.t('session:expired'));
    setTimeout(() => !isSigningOut() && signIn(), REDIRECT_DELAY_MS);
  };
  if (i18next.isInitialized) announce();
  else i18next.on('initialized', announce);
}

/** The one place that reacts to a lost session, a missing right or a failed start-up. */
export function handleFailure(
  error: unknown,
  { prefetch = false, startUp = false, forPage = false } = {},
): void {
  if (!(error instanceof ApiError) || prefetch || isSigningOut()) return;
  rememberError(error);

  switch (reactionTo(error, { startUp, forPage })) {
    case 'sso-sign-out':
      return signOutOfSso();
    case 'sign-in':
      return announceLostSession();
    case 'sign-out':
      return signOut();
    case 'denied':
      return showAccessDenied?.();
    case 'info-page':
      rememberPageForRetry();
      return location.replace(outsideLinks.info(error.status, error.traceId));
  }
}
