import { create } from 'zustand';

export interface OptInResult {
  actionType: 'optIn';
  key: string;
  result: 'success' | 'cancel' | 'failed' | 'enable-advanced-function-failed';
}

/** The pre-release features whose opt-in dialog was asked for, the first one showing. */
export const useOptInRequests = create<{ keys: string[] }>(() => ({ keys: [] }));

const listeners = new Set<(result: OptInResult) => void>();

export const requestOptIn = (key: string): void =>
  useOptInRequests.setState(({ keys }) => ({ keys: keys.includes(key) ? keys : [...keys, key] }));

/** Closes a feature's dialog, and tells the page how it ended. */
export function finishOptIn(key: string, result: OptInResult['result']): void {
  useOptInRequests.setState(({ keys }) => ({ keys: keys.filter((each) => each !== key) }));
  for (const listener of listeners) listener({ actionType: 'optIn', key, result });
}

export function onOptInResult(listener: (result: OptInResult) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
