import type { Command } from 'commander';

export function addScenariosCommand(program: Command) {
  program
    .command('scenarios')
    .description('list the scenarios with their descriptions')
    .option('--scenarios <dir>', 'list a folder of your own scenario files too')
    .action(async (flags: { scenarios?: string }) => {
      const { listScenarios } = await import('@parapet/mock-platform');
      const scenarios = listScenarios(flags.scenarios);
      const width = Math.max(...scenarios.map(({ name }) => name.length));
      for (const { name, description, error } of scenarios) {
        const text = error ? `Broken: ${error}` : description;
        console.log(`${name.padEnd(width)}  ${text.trim().replace(/\s+/g, ' ')}`);
      }
      if (scenarios.some(({ error }) => error)) process.exitCode = 1;
    });
}
