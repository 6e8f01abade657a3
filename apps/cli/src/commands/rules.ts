import type { Command } from 'commander';
import { orExit2 } from '../logs/exit';
import { counted } from '../logs/report';
import { asCheck } from '../options';
import { printable, printableJson } from '../terminal/printable';

async function check(paths: string[], { json }: { json?: boolean }) {
  const { loadRules } = await import('@parapet/log-platform/rules/load');
  const { rules, refused } = await loadRules({ paths, starter: false });
  const lines = [
    ...refused.map(({ path, reason }) => `${path}: ${reason}`),
    `${counted(rules.length, 'rule')} loaded, ${refused.length.toLocaleString('en')} refused.`,
  ];
  console.log(
    json ? printableJson({ loaded: rules.length, refused }) : lines.map(printable).join('\n'),
  );
  process.exitCode = refused.length > 0 ? 1 : 0;
}

export function addRulesCommand(program: Command) {
  const rules = asCheck(program.command('rules')).description('work with Sigma rules');
  asCheck(rules.command('check'))
    .description('say which rules load, and why the others are refused')
    .argument('<paths...>', 'rule files, folders, SigmaHQ checkouts or their zips')
    .option('--json', 'print the result as JSON')
    .action(orExit2(check));
}
