import WebSocket from 'ws';

const MOST_UNREAD_BYTES = 4 * 2 ** 20;

/** Cuts off a peer that has stopped reading. A polite close would only queue behind the rest. */
export function dropIfBehind(socket: Pick<WebSocket, 'bufferedAmount' | 'terminate'>) {
  if (socket.bufferedAmount > MOST_UNREAD_BYTES) socket.terminate();
}

/** A socket that does not keep messages without end for a peer that never takes them. */
export class BoundedSocket extends WebSocket {
  override send(...args: [data: unknown, ...rest: unknown[]]) {
    dropIfBehind(this);
    super.send(...(args as Parameters<WebSocket['send']>));
  }

  /** The library answers each ping of the protocol by itself. */
  override pong(...args: Parameters<WebSocket['pong']>) {
    dropIfBehind(this);
    super.pong(...args);
  }
}
