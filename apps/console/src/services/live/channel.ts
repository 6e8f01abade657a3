import { ApiError, type LiveClientMessage, type LiveMessage } from '@parapet/api-contract';
import { stepChannel, stoppedChannel, type ChannelEvent } from '@parapet/domain/live/live-channel';
import { create } from 'zustand';
import { client } from '#services/api/client';
import { handleFailure } from '#services/api/failures';
import { queryClient, refreshViews } from '#services/api/query-client';
import { syncClock } from '#services/time/clock';
import { publish } from './messages';
import { followAlerts } from './news';
import { countUnread, setUnread } from './unread';

export const useConnection = create(() => ({ channel: stoppedChannel, isUnreachable: false }));

let socket: WebSocket | undefined;
let attempt: AbortController | undefined;
let wakeTimer: number | undefined;

const send = (message: LiveClientMessage) => socket?.send(JSON.stringify(message));

function dispatch(event: ChannelEvent): void {
  // Waits run on this computer's clock: a jump of the platform's says nothing about the network.
  const { state: channel, effect } = stepChannel(
    useConnection.getState().channel,
    event,
    Date.now(),
  );
  useConnection.setState({ channel });
  clearTimeout(wakeTimer);
  if (channel.wakeAt !== undefined) {
    wakeTimer = window.setTimeout(() => dispatch('wake'), channel.wakeAt - Date.now());
  }
  if (effect === 'connect') void connect();
  if (effect === 'ping') send({ type: 'ping' });
  if (effect === 'disconnect') {
    attempt?.abort();
    socket?.close();
    socket = undefined;
  }
}

/** What happens while the channel is closed is never told, so it has to be asked for. */
function catchUp(): void {
  if (useConnection.getState().channel.failures > 0) refreshViews();
}

function receive({ data }: MessageEvent<string>): void {
  catchUp();
  dispatch('heard');
  try {
    const message = JSON.parse(data) as LiveMessage;
    if (Number.isFinite(message.serverTime)) syncClock(message.serverTime);
    publish(message);
  } catch (error) {
    console.warn('A live message could not be read.', error);
  }
}

function setUnreachable(isUnreachable: boolean): void {
  if (useConnection.getState().isUnreachable && !isUnreachable) {
    void queryClient.refetchQueries(
      { type: 'active', predicate: ({ state }) => state.status === 'error' },
      { cancelRefetch: false },
    );
  }
  useConnection.setState({ isUnreachable });
}

async function connect(): Promise<void> {
  attempt = new AbortController();
  const { signal } = attempt;
  try {
    const { data } = await client.GET('/ui/uic/v3/notifications/counts', { signal });
    if (!data || signal.aborted) return;
    setUnreachable(false);
    setUnread(data.counts);
    // Where a proxy lets calls through but no socket, each try keeps the page current.
    catchUp();

    socket = new WebSocket(new URL(data.webSocketUrl, location.href).href.replace(/^http/, 'ws'));
    const opened = () => {
      send({ type: 'auth', token: data.token });
      dispatch('opened');
    };
    socket.addEventListener('open', opened, { signal });
    socket.addEventListener('message', receive, { signal });
    socket.addEventListener('error', () => dispatch('closed'), { signal });
    socket.addEventListener('close', () => dispatch('closed'), { signal });
  } catch (error) {
    if (signal.aborted) return;
    setUnreachable(error instanceof ApiError && error.failure === 'network');
    dispatch('closed');
    handleFailure(error);
  }
}

export const reconnectNow = () => dispatch('hurry');

export const stopChannel = () => dispatch('stop');

/** Sends a ping out of turn. The answer is a `pong` message. */
export function pingNow(): void {
  if (useConnection.getState().channel.phase === 'open') dispatch('wake');
}

export function startChannel(): void {
  countUnread();
  followAlerts();
  window.addEventListener('online', reconnectNow);
  // A socket can outlive its network unnoticed, and a local platform needs none: trying tells.
  window.addEventListener('offline', () => {
    dispatch('closed');
    reconnectNow();
  });
  dispatch('start');
}
