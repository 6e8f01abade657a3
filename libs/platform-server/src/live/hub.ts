import type { WebSocket } from 'ws';
import type { LivePush } from './push';

export const CLOSE = { badMessage: 4400, unauthorized: 4401, tryLater: 1013 };
const MOST_SOCKETS = 100;

export interface LiveSession {
  token: string;
}

export interface HubOptions<Session> {
  now?: () => number;
  /** Why a session has ended, if it has. Its sockets close with that reason at the next message. */
  endReason?: (session: Session) => string | undefined;
}

/** The open sockets that hear the same messages, one for each tab. */
export class LiveHub<Session extends LiveSession> {
  readonly #sockets = new Map<WebSocket, Session>();
  refusing = false;

  constructor(private readonly options: HubOptions<Session> = {}) {}

  get size() {
    return this.#sockets.size;
  }

  join(socket: WebSocket, session: Session) {
    if (this.refusing || this.size >= MOST_SOCKETS) {
      socket.close(CLOSE.tryLater, 'The live channel is not taking connections.');
      return;
    }
    this.#sockets.set(socket, session);
    socket.on('close', () => this.#sockets.delete(socket));
    this.sendTo(socket, { type: 'ready' });
  }

  sendTo(socket: WebSocket, message: LivePush) {
    const session = this.#sockets.get(socket);
    if (!session) return false;
    const { now = Date.now, endReason } = this.options;
    const reason = endReason?.(session);
    // A tab whose session ran out in a jump of the clock still needs to hear of the jump.
    const deliver = !reason || message.type === 'clock';
    if (deliver) {
      // A remote logout that names no session is for each tab's own.
      const own = message.type === 'remote-logout' && { token: message.token ?? session.token };
      socket.send(JSON.stringify({ ...message, ...own, serverTime: now() }));
    }
    if (reason) {
      this.#sockets.delete(socket);
      socket.close(CLOSE.unauthorized, reason);
    }
    return deliver;
  }

  /** Returns how many sockets got the message. */
  send(message: LivePush) {
    return this.sendEach(() => message);
  }

  /** Sends each session its own message, if there is one for it. Returns how many sockets got one. */
  sendEach(messageFor: (session: Session) => LivePush | undefined) {
    return [...this.#sockets].filter(([socket, session]) => {
      const message = messageFor(session);
      return message !== undefined && this.sendTo(socket, message);
    }).length;
  }

  dropAll() {
    for (const socket of this.#sockets.keys()) socket.terminate();
    this.#sockets.clear();
  }
}
