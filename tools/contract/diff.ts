import { Command, Option } from 'commander';
import { asCheck } from '@parapet/cli/options';
import { compareContract } from './breaking-changes';

const command = asCheck(new Command('npm run contract:diff --'))
  .description('Reports contract changes since a git ref. Exit 1 means that one is breaking.')
  .argument('[ref]', 'a branch, tag or commit', 'main')
  .addOption(
    new Option('--format <name>').choices(['stylish', 'markdown', 'json', 'github-actions']),
  );

await command
  .action(async (ref: string, { format }: { format?: string }) => {
    const { report, breaking } = await compareContract(ref, process.cwd(), format);
    process.stdout.write(report);
    process.exitCode = breaking ? 1 : 0;
  })
  .parseAsync()
  .catch((error: Error) => command.error(error.message));
