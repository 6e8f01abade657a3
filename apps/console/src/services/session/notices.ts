import type { LiveMessage } from '@parapet/api-contract';
import { sessionToken } from '#services/api/credentials';
import { now, onClockJump } from '#services/time/clock';
import { signOut } from './sign-out';
import { useSession } from './state';

const FORCED_LOGOUT_MS = 90_000;

function announceRemoteLogout(): void {
  if (useSession.getState().remoteLogoutAt !== undefined) return;
  const remoteLogoutAt = now() + FORCED_LOGOUT_MS;
  useSession.setState({ remoteLogoutAt });
  setTimeout(() => signOut(), FORCED_LOGOUT_MS);
  onClockJump(() => now() >= remoteLogoutAt && signOut());
}

/** Raises the dialogs for live messages that end or change this sign-in. */
export function noticeSessionChange(message: LiveMessage): void {
  if (message.type === 'remote-logout' && message.token === sessionToken()) announceRemoteLogout();
  if (message.type !== 'access-rights-updated') return;
  // A milder notice must not replace a graver one.
  const { rightsFlag = 0 } = useSession.getState();
  if (message.flag > rightsFlag) useSession.setState({ rightsFlag: message.flag });
}
