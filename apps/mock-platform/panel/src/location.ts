import { useSyncExternalStore } from 'react';

export const SCENARIOS_LINK = '#/';
export const worldLink = (id: string) => `#/worlds/${id}`;

function onHashChange(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** The id of the world that the address names. */
export const useShownWorld = () =>
  useSyncExternalStore(onHashChange, () => /^#\/worlds\/([\w-]+)$/.exec(location.hash)?.[1]);
