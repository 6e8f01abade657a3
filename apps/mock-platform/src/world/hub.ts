import { LiveHub } from '@parapet/platform-server/live/hub';
import type { SocketAction } from '../data/scenarios/types';
import type { Session } from './sessions';

/** A world's open sockets, which a scenario may drop or refuse. */
export class WorldHub extends LiveHub<Session> {
  control(action: SocketAction) {
    if (action !== 'drop') this.refusing = action === 'refuse';
    if (action !== 'accept') this.dropAll();
  }
}
