import { parseInstant } from '@parapet/detection/query/instant';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { orExit2 } from '../logs/exit';
import { withWorkspace } from '../logs/options';
import { asCheck, oneOf } from '../options';
import type { QueryFlags } from '../query/run-query';

const MOST_COUNT_FIELDS = 3;
const DAY_SECONDS = 86_400;

function seconds(text: string) {
  const instant = parseInstant(text);
  if (instant !== undefined) return Math.floor(instant / 1000);
  throw new InvalidArgumentError('Give a day or a time, such as 2026-03-01T14:30:00Z.');
}

/** A day is included whole. */
const lastSecond = (text: string) => seconds(text) + (text.includes(':') ? 0 : DAY_SECONDS - 1);

const fieldNames = (text: string, earlier: string[] = []) => [
  ...earlier,
  ...text.trim().split(/\s*,\s*/),
];

export function addQueryCommand(program: Command) {
  withWorkspace(asCheck(program.command('query')))
    .description("search a workspace's events, the oldest first")
    .argument('<query...>', "such as 'process.name:powershell.exe and -enc'; '*' for everything")
    .addOption(new Option('--count', 'print only how many match').conflicts('countBy'))
    .option('--count-by <field>', 'count by its values; up to three, repeatable', fieldNames)
    .option('--rarest', 'with --count-by: the rarest first')
    .option('--columns <fields>', 'the fields to show in a table or CSV', fieldNames)
    .option('--from <time>', 'a day or time, UTC unless it says (default: all time)', seconds)
    .option('--to <time>', 'the last day or second to include', lastSecond)
    .addOption(oneOf('--format <format>', 'how to print a row', ['table', 'jsonl', 'csv']))
    .action(
      orExit2(async (words: string[], flags: QueryFlags) => {
        const { countBy = [], from = -Infinity, to = Infinity } = flags;
        if (countBy.length > MOST_COUNT_FIELDS) throw new Error('Count by at most three fields.');
        if (flags.rarest && countBy.length === 0) throw new Error('--rarest needs --count-by.');
        if (from > to) throw new Error('--from is later than --to.');
        const { runQuery } = await import('../query/run-query');
        await runQuery(words.join(' '), flags);
      }),
    );
}
