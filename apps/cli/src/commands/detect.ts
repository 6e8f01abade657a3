import { LEVELS } from '@parapet/detection/rule';
import { InvalidArgumentError, type Command } from 'commander';
import type { DetectFlags } from '../detect/run-detect';
import { orExit2 } from '../logs/exit';
import { existingPaths, withReadOptions } from '../logs/options';
import { asCheck, oneOf } from '../options';

const MOST_WORKERS = 64;

function workers(text: string) {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_WORKERS) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_WORKERS}.`);
}

export function addDetectCommand(program: Command) {
  withReadOptions(asCheck(program.command('detect')))
    .description('run rules on logs and print the matches, with no workspace')
    .argument('<paths...>', 'log files, folders, .gz and .zip files')
    .addOption(oneOf('--format <format>', 'how to print a match', ['table', 'jsonl', 'csv']))
    .addOption(oneOf('--min-level <level>', 'leave out rules below it', LEVELS))
    .option(
      '--workers <number>',
      'threads that read and match (default: one a core, up to 8)',
      workers,
    )
    .action(
      orExit2(async (paths: string[], flags: DetectFlags) => {
        existingPaths(paths);
        const { runDetect } = await import('../detect/run-detect');
        await runDetect(paths, flags);
      }),
    );
}
