import type { Launch, Step } from '@parapet/domain/objects/trail';

type LaunchState = { process: string; launch: Launch } | undefined;

/** A process's path and command line travel in the history's state, since no link may hold them. */
export const launchState = ({ id, launch }: Step): LaunchState => launch && { process: id, launch };

export function launchOf({ id }: Step, historyState: unknown): Launch | undefined {
  const state = historyState as LaunchState | null;
  return state?.process === id ? state.launch : undefined;
}
