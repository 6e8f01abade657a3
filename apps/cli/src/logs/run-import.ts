import { localCommands, type ImportCommand } from '@parapet/log-platform/control/commands';
import { reachWorkspace } from '@parapet/log-platform/control/reach';
import { serveCommands } from '@parapet/log-platform/control/socket';
import { importWithProgress } from './import-with-progress';

/** Imports through the workspace's owner, or as its owner for as long as it takes. */
export async function runImport(folder: string, command: ImportCommand) {
  const reached = await reachWorkspace(folder);
  if ('owner' in reached) return importWithProgress(reached.owner, command);

  const { platform } = reached;
  const commands = localCommands(platform);
  const stopServing = await serveCommands(platform.workspace.folder, commands);
  try {
    return await importWithProgress(commands, command);
  } finally {
    await stopServing();
    await platform.imports.idle();
    await platform.close();
  }
}
