import type { StoreChoice } from '@parapet/log-platform/cluster/settings';
import { localCommands, type Commands } from '@parapet/log-platform/control/commands';
import { reachWorkspace } from '@parapet/log-platform/control/reach';
import { serveCommands } from '@parapet/log-platform/control/socket';

/** Works through the workspace's owner, or as its owner for as long as it takes. */
export async function withCommands<Result>(
  folder: string,
  work: (commands: Commands) => Promise<Result>,
  store?: StoreChoice,
) {
  const reached = await reachWorkspace(folder, store);
  if ('owner' in reached) return work(reached.owner);

  const { platform } = reached;
  const commands = localCommands(platform);
  const stopServing = await serveCommands(platform.workspace.folder, commands);
  try {
    return await work(commands);
  } finally {
    await stopServing();
    await platform.imports.idle();
    await platform.close();
  }
}
