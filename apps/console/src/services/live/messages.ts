import type { LiveMessage, Schemas } from '@parapet/api-contract';
import { useEffect, useEffectEvent } from 'react';

type LiveEvent = Schemas['LiveEvent'];
type LiveFilter = Partial<Pick<LiveEvent, 'app' | 'type' | 'subtype'>>;

const listeners = new Set<(message: LiveMessage) => void>();

export function publish(message: LiveMessage): void {
  for (const listener of listeners) {
    try {
      listener(message);
    } catch (error) {
      // One broken screen must not keep a sign-out notice from the others.
      reportError(error);
    }
  }
}

/** Calls back with every message of the live channel; returns the way to stop. */
export function onLiveMessage(listener: (message: LiveMessage) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Whether the event has every field that the filter gives. */
export const matches = (filter: LiveFilter, event: LiveEvent): boolean =>
  (['app', 'type', 'subtype'] as const).every(
    (name) => (filter[name] ?? event[name]) === event[name],
  );

/** Calls back with the relayed events that match; returns the way to stop. */
export function subscribeToLive(filter: LiveFilter, handler: (event: LiveEvent) => void) {
  return onLiveMessage((message) => {
    if (message.type === 'relay' && matches(filter, message.event)) handler(message.event);
  });
}

export function useLiveMessage(
  { app, type, subtype }: LiveFilter,
  handler: (event: LiveEvent) => void,
): void {
  const handle = useEffectEvent(handler);
  useEffect(
    () => subscribeToLive({ app, type, subtype }, (event) => handle(event)),
    [app, type, subtype],
  );
}
