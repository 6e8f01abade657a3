import type { EventEmitter } from 'node:events';
import type { Schemas } from '@parapet/api-contract';

export type PlatformEvents = EventEmitter<{
  event: [Schemas['LiveEvent']];
  /** A new entry for everyone's bell. */
  notification: [Schemas['Notification']];
}>;
