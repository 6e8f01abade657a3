import { validateHeaderName, validateHeaderValue } from 'node:http';
import { InvalidArgumentError, type Command } from 'commander';
import type { VerifyFlags } from '../verify/command';
import { explain } from '../explain';
import { asCheck, wholeNumberUpTo } from '../options';

function platformUrl(text: string) {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new InvalidArgumentError(
      'Give an http or https address with no password or query, such as https://platform.example.',
    );
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

function header(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, name = '', value = ''] = /^\s*(.*?)\s*:\s*(.*?)\s*$/.exec(text) ?? [];
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    throw new InvalidArgumentError('Write it as "Name: value", in Latin letters on one line.');
  }
  return [...earlier, [name, value]];
}

const names = (text: string, earlier: string[] = []) => [
  ...earlier,
  ...text.split(/[\s,]+/).filter(Boolean),
];

function rowCount(text: string) {
  const count = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (count < 2 || count > 1000)
    throw new InvalidArgumentError('Give a whole number from 2 to 1000.');
  return count;
}

export function addVerifyCommand(program: Command) {
  const command = asCheck(program.command('verify'))
    .description('check a platform against the contract')
    .argument('<url>', "the platform's address", platformUrl)
    .option('--token <token>', 'a session token (default: $PARAPET_TOKEN)')
    .option('--header <header>', '"Name: value" to send with each call; repeat for more', header)
    .option('--junit <file>', 'also write the report as JUnit XML')
    .option('--samples <file>', 'ids that exist on the platform, as YAML or JSON')
    .option('--only <operations>', 'report only these operation ids', names)
    .option('--unsafe', 'also call operations that change data or cost quota')
    .option('--strict', 'fail when an operation could not be exercised')
    .option('--rows <count>', 'how many rows of each list to read and open', rowCount, 100)
    .option('--timeout <ms>', 'how long to wait for an answer', wholeNumberUpTo(600_000), 30_000)
    .addHelpText('after', '\nExit 0: it conforms. 1: it does not. 2: the check could not run.');

  command.action(async (url: string, flags: VerifyFlags) => {
    try {
      const { runVerify } = await import('../verify/command');
      process.exitCode = (await runVerify(url, flags)) ? 0 : 1;
    } catch (error) {
      command.error(explain(error));
    }
  });
}
