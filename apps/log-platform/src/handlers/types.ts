import type { HandlerGroup as Group } from '@parapet/platform-server/api/handlers';
import type { User } from '../identity/user';
import type { Platform } from '../platform';
import type { Workspace } from '../workspace/workspace';

/** What a handler gets besides `path`, `query` and `body`. */
export interface Context {
  platform: Platform;
  workspace: Workspace;
  user: User;
  /** Lets the caller join the live channel once. */
  newChannelToken: () => string;
}

/** Write `satisfies HandlerGroup`, so that the compiler knows which operations a file has. */
export type HandlerGroup = Group<Context>;
