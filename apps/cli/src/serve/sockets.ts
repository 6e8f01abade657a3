import { BoundedSocket, dropIfBehind } from '@parapet/platform-server/live/bounded-socket';
import type WebSocket from 'ws';
import { socketHeaders, type Caller } from './headers';

/** From a browser. The console sends only its token and pings. */
const MOST_MESSAGE_BYTES = 4 * 2 ** 20;

/** The browser's end of a socket that is passed on. */
class BrowserSocket extends BoundedSocket {
  /** The library gives an error's text as the reason, which names the upstream, and throws if long. */
  override close(code?: number, reason?: string | Buffer) {
    super.close(code, typeof reason === 'string' ? 'The platform cannot be reached.' : reason);
  }

  override ping(...args: Parameters<WebSocket['ping']>) {
    dropIfBehind(this);
    super.ping(...args);
  }
}

const wsClientOptions = {
  rewriteRequestHeaders: (_: unknown, caller: Caller) => socketHeaders(caller),
  handshakeTimeout: 10_000,
};

type End = Pick<WebSocket, 'readyState' | 'bufferedAmount' | 'terminate'> & NodeJS.EventEmitter;

export const socketOptions = {
  websocket: true,
  wsClientOptions,
  // The option's type is that of the whole module, where the library needs only the class.
  wsServerOptions: { maxPayload: MOST_MESSAGE_BYTES, WebSocket: BrowserSocket as never },
  wsHooks: {
    onConnect(_: unknown, browser: End, platform: End) {
      // The library leaves this end open if the browser left during the handshake.
      if (browser.readyState !== BrowserSocket.OPEN) return platform.terminate();
      for (const event of ['message', 'ping', 'pong']) {
        browser.on(event, () => dropIfBehind(platform));
      }
    },
  },
} as const;
