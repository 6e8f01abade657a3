import type { LiveMessage, Schemas } from '@parapet/api-contract';

type Unstamped<Message> = Message extends unknown ? Omit<Message, 'serverTime'> : never;

/** A live message before the hub adds the time. A remote logout need not name a session. */
export type LivePush =
  | Unstamped<Exclude<LiveMessage, Schemas['LiveRemoteLogout']>>
  | { type: 'remote-logout'; token?: string };
