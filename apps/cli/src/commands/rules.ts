import type { Command } from 'commander';
import { orExit2 } from '../logs/exit';
import { counted } from '../logs/report';
import { asCheck } from '../options';
import { printable, printableJson } from '../terminal/printable';

async function check(paths: string[], { json }: { json?: boolean }) {
  const { checkRules } = await import('@parapet/log-platform/rules/load');
  const { appliesTo } = await import('@parapet/detection/exceptions/exception');
  const { rules, filters, refused } = await checkRules(paths);
  // No refusal: its rules may be in another path, or among the starter rules.
  const unused = filters
    .filter((filter) => !rules.some((rule) => appliesTo(filter, rule)))
    .map(({ path, title }) => ({ path, title }));
  const ofFilters = filters.length > 0 && { filters: { loaded: filters.length, unused } };
  const lines = [
    ...refused.map(({ path, reason }) => `${path}: ${reason}`),
    ...unused.map(
      ({ path, title }) => `${path}: Filter "${title}" applies to none of these rules.`,
    ),
    `${counted(rules.length, 'rule')}${ofFilters ? ` and ${counted(filters.length, 'filter')}` : ''} loaded, ${refused.length.toLocaleString('en')} refused.`,
  ];
  console.log(
    json
      ? printableJson({ loaded: rules.length, refused, ...ofFilters })
      : lines.map(printable).join('\n'),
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
