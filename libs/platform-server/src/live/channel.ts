import websocket from '@fastify/websocket';
import type { LiveClientMessage } from '@parapet/api-contract';
import { schemaCheck } from '@parapet/api-contract/validators';
import type { FastifyInstance } from 'fastify';
import type { RawData, WebSocket } from 'ws';
import { BoundedSocket } from './bounded-socket';
import { CLOSE, type LiveHub, type LiveSession } from './hub';

export const LIVE_PATH = '/ui/uic/v3/live';

const AUTH_WITHIN_MS = 30_000;
const checkMessage = schemaCheck({ $ref: '#/components/schemas/LiveClientMessage' }, 'closed');

function readMessage(data: RawData) {
  try {
    const message: unknown = JSON.parse(data.toString());
    return checkMessage(message, '').length === 0 ? (message as LiveClientMessage) : undefined;
  } catch {
    return undefined;
  }
}

/** Whose token this is, and which sockets they join. */
type FindListener<Session extends LiveSession> = (
  token: string,
) => { hub: LiveHub<Session>; session: Session } | undefined;

function serve<Session extends LiveSession>(socket: WebSocket, find: FindListener<Session>) {
  let hub: LiveHub<Session> | undefined;
  const refuse = (reason: string) => socket.close(CLOSE.unauthorized, reason);
  const deadline = setTimeout(refuse, AUTH_WITHIN_MS, 'No token came.').unref();
  socket.on('close', () => clearTimeout(deadline));

  socket.on('message', (data) => {
    const message = readMessage(data);
    if (!message) return socket.close(CLOSE.badMessage, 'Expected an auth or a ping message.');
    if (message.type === 'ping') {
      return hub ? hub.sendTo(socket, { type: 'pong' }) : refuse('Send the token first.');
    }
    if (hub) return socket.close(CLOSE.badMessage, 'The token was already sent.');

    clearTimeout(deadline);
    const listener = find(message.token);
    if (!listener) return refuse('The token is not valid.');
    hub = listener.hub;
    hub.join(socket, listener.session);
  });
}

export async function serveLiveChannel<Session extends LiveSession>(
  app: FastifyInstance,
  find: FindListener<Session>,
) {
  await app.register(websocket, {
    // The option's type is that of the whole module, where the library needs only the class.
    options: { maxPayload: 4096, WebSocket: BoundedSocket as never },
    // A polite close would wait for tabs that never answer.
    preClose(done) {
      for (const socket of this.websocketServer.clients) socket.terminate();
      this.websocketServer.close(() => done());
    },
  });
  app.get(LIVE_PATH, { websocket: true }, (socket) => serve(socket, find));
}
