import type { Commands, ImportCommand } from '@parapet/log-platform/control/commands';
import { progressBar } from '../terminal/progress';

export async function importWithProgress(commands: Commands, command: ImportCommand) {
  const bar = progressBar();
  try {
    return await commands.import(command, bar.update);
  } finally {
    bar.stop();
  }
}
