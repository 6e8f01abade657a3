import { client } from '#services/api/client';
import { handleFailure } from '#services/api/failures';
import { pingNow, reconnectNow } from '#services/live/channel';
import { onLiveMessage } from '#services/live/messages';

const SOCKET_PATIENCE_MS = 5_000;

/** One real call, which gives both the round trip and this computer's distance from the platform's clock. */
export async function checkApi() {
  const started = performance.now();
  try {
    const { data } = await client.GET('/ui/uic/v3/auth');
    const roundTripMs = performance.now() - started;
    const skewMs = data && Date.now() - roundTripMs / 2 - data.serverTime;
    return { roundTripMs, skewMs };
  } catch (error) {
    handleFailure(error);
    return { error };
  }
}

/** Waits for a sign of life on the live channel: the answer to a ping, or a new connection. */
export function checkSocket(): Promise<{ roundTripMs?: number }> {
  const started = performance.now();
  return new Promise((resolve) => {
    const finish = (roundTripMs?: number) => {
      clearTimeout(timer);
      stopListening();
      resolve({ roundTripMs });
    };
    const timer = setTimeout(finish, SOCKET_PATIENCE_MS);
    const stopListening = onLiveMessage(({ type }) => {
      if (type === 'pong' || type === 'ready') finish(performance.now() - started);
    });
    pingNow();
    reconnectNow();
  });
}
