import type { HandlerGroup as Group } from '@parapet/platform-server/api/handlers';
import type { Caller } from '../identity/access';
import type { Limits } from '../identity/sessions';
import type { Intelligence } from '../intelligence/intelligence';
import type { Platform } from '../platform';
import type { Workspace } from '../workspace/workspace';

/** What a handler gets besides `path`, `query` and `body`. */
export interface Context extends Caller {
  platform: Platform;
  workspace: Workspace;
  limits: Limits;
  /** The address of the OpenID Connect provider, if there is one. */
  issuer?: string;
  /** Absent without a key. */
  intelligence?: Intelligence;
  /** Throws unless this is the caller's password. Wrong ones count as failed sign-ins. */
  confirmPassword: (password: string) => Promise<void>;
  /** Lets the caller join the live channel once. */
  newChannelToken: () => string;
}

/** Write `satisfies HandlerGroup`, so that the compiler knows which operations a file has. */
export type HandlerGroup = Group<Context>;
