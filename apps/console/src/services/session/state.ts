import type { Schemas } from '@parapet/api-contract';
import type { SessionTimers, SessionWarning } from '@parapet/domain/session/session-timers';
import { create } from 'zustand';

interface SessionState {
  warning?: SessionWarning;
  timedOut?: SessionTimers['timedOut'];
  /** When a session that was ended elsewhere is signed out here. */
  remoteLogoutAt?: number;
  rightsFlag?: Schemas['LiveAccessRightsUpdated']['flag'];
  /** The console has let go of its data and is leaving for the sign-out page. */
  isSignedOut?: boolean;
}

export const useSession = create<SessionState>(() => ({}));
