const SHORTEST_DELAY_MS = 3_000;
const LONGEST_DELAY_MS = 70_000;
const GROWTH = 1.8;
const SHRINKAGE = 1.2;
const PING_MS = 90_000;

export interface Channel {
  phase: 'stopped' | 'connecting' | 'open' | 'waiting';
  /** How long the next close makes the channel wait. */
  delayMs: number;
  /** When to send the `wake` event: for the next ping while open, or the next try while waiting. */
  wakeAt?: number;
  /** Nothing has been heard since the last ping. */
  isSilent?: boolean;
  /** Closes and failed tries since the platform was last heard. */
  failures: number;
}

/** `hurry` cuts a wait short, as when the network is back. */
export type ChannelEvent = 'start' | 'opened' | 'heard' | 'closed' | 'wake' | 'hurry' | 'stop';

export const stoppedChannel: Channel = {
  phase: 'stopped',
  delayMs: SHORTEST_DELAY_MS,
  failures: 0,
};

/** One close is usually mended within seconds, and is not worth a notice. */
export const isDown = ({ failures }: Channel) => failures > 1;

export function stepChannel(
  state: Channel,
  event: ChannelEvent,
  now: number,
): { state: Channel; effect?: 'connect' | 'ping' | 'disconnect' } {
  const { phase, delayMs, failures } = state;
  const connect = { state: { phase: 'connecting', delayMs, failures }, effect: 'connect' } as const;

  switch (event) {
    case 'start':
      return phase === 'stopped' ? connect : { state };
    case 'hurry':
      return phase === 'waiting' ? connect : { state };
    case 'wake':
      if (phase === 'waiting') return connect;
      if (phase !== 'open') return { state };
      // A socket can outlive its peer, as after a laptop's sleep. A ping out of turn proves nothing.
      if (state.isSilent && now >= (state.wakeAt ?? 0)) return stepChannel(state, 'closed', now);
      return { state: { ...state, isSilent: true, wakeAt: now + PING_MS }, effect: 'ping' };
    case 'heard':
      return phase === 'open' ? { state: { ...state, isSilent: false, failures: 0 } } : { state };
    case 'opened': {
      if (phase !== 'connecting') return { state };
      const shorter = Math.max(SHORTEST_DELAY_MS, Math.round(delayMs / SHRINKAGE));
      return { state: { phase: 'open', delayMs: shorter, failures, wakeAt: now + PING_MS } };
    }
    case 'closed': {
      if (phase === 'stopped' || phase === 'waiting') return { state };
      const longer = Math.min(LONGEST_DELAY_MS, Math.round(delayMs * GROWTH));
      return {
        state: { phase: 'waiting', delayMs: longer, failures: failures + 1, wakeAt: now + delayMs },
        effect: 'disconnect',
      };
    }
    case 'stop':
      return { state: stoppedChannel, effect: 'disconnect' };
  }
}
