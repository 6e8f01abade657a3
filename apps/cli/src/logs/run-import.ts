import type { StoreChoice } from '@parapet/log-platform/cluster/settings';
import type { ImportCommand } from '@parapet/log-platform/control/commands';
import { importWithProgress } from './import-with-progress';
import { withCommands } from './with-commands';

export const runImport = (folder: string, command: ImportCommand, store: StoreChoice) =>
  withCommands(folder, (commands) => importWithProgress(commands, command), store);
