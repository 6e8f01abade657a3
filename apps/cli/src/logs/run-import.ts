import type { ImportCommand } from '@parapet/log-platform/control/commands';
import { importWithProgress } from './import-with-progress';
import { withCommands } from './with-commands';

export const runImport = (folder: string, command: ImportCommand) =>
  withCommands(folder, (commands) => importWithProgress(commands, command));
