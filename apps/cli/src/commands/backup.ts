import { resolve } from 'node:path';
import type { Manifest } from '@parapet/log-platform/backup/manifest';
import type { Command } from 'commander';
import { orExit2 } from '../logs/exit';
import { withWorkspace } from '../logs/options';
import { counted } from '../logs/report';
import { asCheck } from '../options';
import { printable, printableJson } from '../terminal/printable';

interface Flags {
  workspace: string;
  json?: boolean;
  replace?: boolean;
}

function contents({ takenAt, holds, doesNotHold }: Manifest) {
  const counts = [
    `${counted(holds.events, 'event')} from ${counted(holds.sources, 'source')}`,
    counted(holds.alerts, 'alert'),
    counted(holds.cases, 'case'),
    counted(holds.auditEntries, 'audit entry', 'audit entries'),
  ];
  return [
    `It holds the workspace as it was at ${takenAt}: ${counts.join(', ')}.`,
    'It does not hold:',
    ...doesNotHold.map((sentence) => `  ${sentence}`),
  ];
}

const say = (lines: string[]) => console.log(lines.map(printable).join('\n'));

async function backUp(folder: string, { workspace, json }: Flags) {
  const { isWorkspace } = await import('@parapet/log-platform/workspace/folder');
  if (!isWorkspace(workspace)) {
    throw new Error(`There is no workspace at ${workspace}. Name one with --workspace.`);
  }
  const { withCommands } = await import('../logs/with-commands');
  const manifest = await withCommands(workspace, (commands) => commands.backup(resolve(folder)));
  if (json) console.log(printableJson(manifest));
  else say([`The backup is in ${folder}.`, ...contents(manifest)]);
}

async function restore(folder: string, { workspace, replace }: Flags) {
  const { restoreBackup } = await import('@parapet/log-platform/backup/restore-backup');
  const { manifest, setAside } = await restoreBackup(folder, workspace, { replace });
  say([
    `The backup is restored to ${workspace}.`,
    ...contents(manifest),
    ...(setAside ? [`The workspace that was there is now ${setAside}.`] : []),
  ]);
}

export function addBackupCommands(program: Command) {
  withWorkspace(asCheck(program.command('backup')))
    .description('copy a workspace as it is at one moment, also while it is open')
    .argument('<folder>', 'a new or empty folder for the backup')
    .option('--json', 'print its manifest as JSON')
    .action(orExit2(backUp));
  withWorkspace(asCheck(program.command('restore')))
    .description('check a backup, and make a workspace of it')
    .argument('<folder>', 'the backup')
    .option('--replace', 'set aside a workspace that is there already')
    .action(orExit2(restore));
}
