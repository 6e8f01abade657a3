import { setTimeout as sleep } from 'node:timers/promises';
import type { StoreChoice } from '../cluster/settings';
import { openPlatform, type Platform } from '../platform';
import { WorkspaceInUse } from '../workspace/errors';
import type { Commands } from './commands';
import { ownerOf } from './socket';

// An owner that is just starting or ending holds the lock but does not answer.
const TRIES = 100;
const PAUSE_MS = 200;

/** Takes the workspace, or finds the process that has it. */
export async function reachWorkspace(
  folder: string,
  store: StoreChoice = {},
): Promise<{ platform: Platform } | { owner: Commands }> {
  for (let tried = 1; ; tried += 1) {
    try {
      return { platform: await openPlatform(folder, store) };
    } catch (error) {
      if (!(error instanceof WorkspaceInUse)) throw error;
      const owner = await ownerOf(folder);
      if (owner && store.url) await owner.store({ choice: store });
      if (owner) return { owner };
      if (tried === TRIES) throw error;
      await sleep(PAUSE_MS);
    }
  }
}
