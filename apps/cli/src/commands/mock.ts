import type { Command } from 'commander';
import { wholeNumberUpTo, withListenOptions, type ListenOptions } from '../options';
import { closeOnSignal, consoleDir, panelDir } from '../running';

interface MockFlags extends ListenOptions {
  scenario?: string;
  scenarios?: string;
  seed?: number;
  strict?: boolean;
  quiet?: boolean;
}

export function addMockCommand(program: Command) {
  withListenOptions(program.command('mock', { isDefault: true }))
    .description('run the console and the mock platform on one port (the default command)')
    .option('--scenario <name|file>', 'the scenario to start in; see "parapet scenarios"')
    .option('--scenarios <dir>', 'a folder of your own scenario files')
    .option('--seed <number>', 'the seed of the sample data', wholeNumberUpTo(2 ** 32 - 1))
    .option('--strict', 'refuse a rule or scenario file that would do nothing, instead of warning')
    .option('--quiet', 'print the address and no request log')
    // As the default command it receives any word, a mistyped command included.
    .allowExcessArguments()
    .action(async ({ scenarios, allowOrigin, ...flags }: MockFlags, { args: [word] }: Command) => {
      if (word) program.error(`error: unknown command '${word}'. See "parapet --help".`);
      const { startMock } = await import('@parapet/mock-platform');
      const mock = await startMock({
        quiet: false,
        ...flags,
        scenariosDir: scenarios,
        allowOrigins: allowOrigin,
        consoleDir,
        panelDir,
      });
      closeOnSignal(mock);
      console.log(`Parapet is running at ${mock.url}`);
      if (!flags.quiet) console.log(`Its control panel is at ${mock.url}/__mock/`);
    });
}
