import { on } from 'node:events';
import { WebSocket } from 'ws';

const LARGEST_MESSAGE_BYTES = 1_000_000;

export interface Talk {
  /** What the platform sent, as text. */
  heard: string[];
  closedWith?: number;
  /** Why the socket did not open, broke, or was given up on. */
  lost?: string;
}

interface Options {
  headers: Record<string, string>;
  timeoutMs: number;
  opening: string;
  /** Gives the reply to a message, or `false` to hang up. */
  reply?: (message: string) => string | false | undefined;
}

/** Opens a socket, sends the opening, and listens until either side ends the talk. */
export async function talk(url: URL, { headers, timeoutMs, opening, reply }: Options) {
  const result: Talk = { heard: [] };
  const socket = new WebSocket(url, { headers, maxPayload: LARGEST_MESSAGE_BYTES });
  socket.on('open', () => socket.send(opening));
  socket.on('close', (code) => (result.closedWith = code));
  // Hanging up on a socket that is still connecting raises an error that nobody waits for.
  socket.on('error', () => undefined);
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    for await (const [data] of on(socket, 'message', { signal, close: ['close'] })) {
      result.heard.push(String(data));
      const answer = reply?.(String(data));
      if (answer === false) break;
      if (answer) socket.send(answer);
    }
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    result.lost = signal.aborted ? `nothing came within ${timeoutMs} ms` : message || code;
  }
  const ending = { ...result };
  socket.terminate();
  return ending;
}
