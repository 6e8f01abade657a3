import type { Command } from 'commander';
import { orExit2 } from '../logs/exit';
import { importCommand, withImportOptions, type WorkspaceFlags } from '../logs/options';
import { exitCodeOf, summaryText } from '../logs/report';
import { storeChoice, withStoreOptions, type StoreFlags } from '../logs/store-options';
import { asCheck } from '../options';
import { printableJson } from '../terminal/printable';

export function addImportCommand(program: Command) {
  withStoreOptions(withImportOptions(asCheck(program.command('import'))))
    .description('add logs to a workspace, run rules on them, and end')
    .argument('[paths...]', 'log files, folders, .gz and .zip files')
    .option('--json', 'print the summary as JSON')
    .action(
      orExit2(async (paths: string[], flags: WorkspaceFlags & StoreFlags & { json?: boolean }) => {
        const { sample, rules, starterRules, forgetRules } = flags;
        if (paths.length === 0 && (sample ?? rules ?? starterRules ?? forgetRules) === undefined) {
          throw new Error('Name the logs to import, or the rules to run on those already there.');
        }
        const toImport = importCommand(paths, flags);
        const { runImport } = await import('../logs/run-import');
        const summary = await runImport(flags.workspace, toImport, storeChoice(flags));
        console.log(flags.json ? printableJson(summary) : summaryText(summary));
        process.exitCode = exitCodeOf(summary.files, summary.rules.refused);
      }),
    );
}
