import type { Schemas } from '@parapet/api-contract';
import { serveLiveChannel } from '@parapet/platform-server/live/channel';
import { LiveHub } from '@parapet/platform-server/live/hub';
import type { FastifyInstance } from 'fastify';
import type { Session, Sessions } from '../identity/sessions';
import { Tickets } from '../identity/tickets';
import type { Platform } from '../platform';

const CHANNEL_TOKEN_MS = 60_000;

/** The holder of the API token has no session. */
interface Listener {
  token: string;
  session?: Session;
}

/** Relays the platform's events to every open console. */
export async function relayEvents(app: FastifyInstance, { events }: Platform, sessions: Sessions) {
  const tokens = new Tickets<{ session?: Session }>(CHANNEL_TOKEN_MS);
  const hub = new LiveHub<Listener>({
    endReason: ({ session }) =>
      session && !sessions.isOpen(session) ? 'The session has ended.' : undefined,
  });
  await serveLiveChannel(app, (token) => {
    const holder = tokens.redeem(token);
    return holder && { hub, session: { token, ...holder } };
  });

  const relay = (event: Schemas['LiveEvent']) => void hub.send({ type: 'relay', event });
  events.on('event', relay);
  app.addHook('onClose', async () => void events.off('event', relay));

  return {
    newToken: (session?: Session) => tokens.issue({ session }),
    // The hub closes the sockets of an ended session at the next message, so send a harmless one.
    closeEnded: () => void hub.send({ type: 'clock' }),
  };
}
