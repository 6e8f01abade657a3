import type { Schemas } from '@parapet/api-contract';
import { serveLiveChannel } from '@parapet/platform-server/live/channel';
import { LiveHub } from '@parapet/platform-server/live/hub';
import type { Notice } from '@parapet/platform-server/team';
import type { FastifyInstance } from 'fastify';
import type { Caller } from '../identity/access';
import type { Session } from '../identity/sessions';
import { Tickets } from '../identity/tickets';
import { isUsable } from '../identity/tokens';
import type { Platform } from '../platform';

const CHANNEL_TOKEN_MS = 60_000;

interface Listener {
  caller: Caller;
  /** A browser's `x-session-token`, by which it knows that a remote sign-out is its own. */
  token: string;
}

/** Relays the platform's events to every open console, and tells each when its session is ended. */
export async function relayEvents(app: FastifyInstance, { events, people }: Platform) {
  const { sessions, tokens } = people;
  const tickets = new Tickets<Listener>(CHANNEL_TOKEN_MS);
  const hasEnded = ({ caller: { session, token } }: Listener) =>
    session ? !sessions.isOpen(session) : token && !isUsable(token);
  const hub = new LiveHub<Listener>({
    endReason: (listener) => (hasEnded(listener) ? 'The session has ended.' : undefined),
  });
  await serveLiveChannel(app, (ticket) => {
    const listener = tickets.redeem(ticket);
    return listener && { hub, session: listener };
  });

  const relay = (event: Schemas['LiveEvent']) => void hub.send({ type: 'relay', event });
  const ring = (notification: Schemas['Notification']) =>
    void hub.send({ type: 'notification', notification });
  const tell = (ending: Session[], notice: Notice) =>
    hub.sendEach(({ caller }) =>
      ending.some((one) => one === caller.session) ? notice : undefined,
    );
  // The hub closes the sockets of an ended session at the next message, so send a harmless one.
  const closeEnded = () =>
    hub.sendEach((listener) => (hasEnded(listener) ? { type: 'clock' } : undefined));

  events.on('event', relay).on('notification', ring);
  sessions.on('ending', tell).on('ended', closeEnded);
  tokens.on('revoked', closeEnded);
  app.addHook('onClose', async () => {
    events.off('event', relay).off('notification', ring);
    sessions.off('ending', tell).off('ended', closeEnded);
    tokens.off('revoked', closeEnded);
  });

  return {
    newToken: (caller: Caller, sessionToken = '') =>
      tickets.issue({ caller, token: caller.session ? sessionToken : '' }),
  };
}
