import type { Command } from 'commander';
import { printable } from '../terminal/printable';

export function addScenariosCommand(program: Command) {
  program
    .command('scenarios')
    .description('list the scenarios with their descriptions')
    .option('--scenarios <dir>', 'list a folder of your own scenario files too')
    .option('--strict', 'exit with 1 on a warning too')
    .action(async (flags: { scenarios?: string; strict?: boolean }) => {
      const { folderWarnings, listScenarios } = await import('@parapet/mock-platform');
      const scenarios = listScenarios(flags.scenarios);
      const width = Math.max(...scenarios.map(({ name }) => name.length));
      for (const { name, description, error } of scenarios) {
        const text = error ? `Broken: ${error}` : description;
        console.log(`${name.padEnd(width)}  ${text.trim().replace(/\s+/g, ' ')}`);
      }
      const warnings = new Set([
        ...folderWarnings(flags.scenarios),
        ...scenarios.flatMap(({ warnings = [] }) => warnings),
      ]);
      for (const warning of warnings) console.error(`Warning: ${printable(warning)}`);
      const isRefused = flags.strict && warnings.size > 0;
      if (isRefused || scenarios.some(({ error }) => error)) process.exitCode = 1;
    });
}
