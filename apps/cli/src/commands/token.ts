import { TOKEN_ROLE_IDS, type TokenRole } from '@parapet/log-platform/identity/role-names';
import { InvalidArgumentError, type Command } from 'commander';
import { orExit2 } from '../logs/exit';
import { withWorkspace } from '../logs/options';
import { asCheck } from '../options';
import { peopleOf, printList, roleAmong, say, timeCell, type Flags } from '../people/ask';

const MOST_DAYS = 3650;

function dayCount(text: string) {
  const days = Number(/^\s*(\d+)d?\s*$/.exec(text)?.[1]);
  if (days >= 1 && days <= MOST_DAYS) return days;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_DAYS}.`);
}

async function add(name: string, flags: Flags & { role: TokenRole; days?: number }) {
  const { role, days } = flags;
  console.log(await peopleOf(flags)('addToken', { name, role, days }));
  const use =
    role === 'ingest' ? '"Authorization: Bearer TOKEN" to /ingest' : '"x-session-token: TOKEN"';
  console.error(`This is the only time that it is shown. Send it as ${use}.`);
}

async function revoke(name: string, flags: Flags) {
  await peopleOf(flags)('revokeToken', { name });
  say(`Revoked ${name}.`);
}

const list = async (flags: Flags) =>
  printList(
    await peopleOf(flags)('listTokens'),
    flags,
    {
      NAME: (row) => row.name,
      ROLE: (row) => row.role,
      STATUS: (row) => row.status,
      'LAST USED': (row) => timeCell(row.lastUsed),
      EXPIRES: (row) => timeCell(row.expiresAt),
      'MADE BY': (row) => row.createdBy ?? '',
    },
    'There are no tokens. "parapet token add NAME" makes one.',
  );

export function addTokenCommand(program: Command) {
  const token = asCheck(program.command('token')).description(
    'manage the tokens of log shippers and scripts',
  );
  const command = (usage: string, description: string) =>
    withWorkspace(asCheck(token.command(usage))).description(description);

  command('add <name>', 'make a token and print it, once')
    .alias('create')
    .option('--role <role>', TOKEN_ROLE_IDS.join(', '), roleAmong(TOKEN_ROLE_IDS), 'ingest')
    .option('--days <number>', 'how long it works (default: until revoked)', dayCount)
    .action(orExit2(add));
  command('revoke <name>', 'stop a token from working').alias('remove').action(orExit2(revoke));
  command('list', 'list the tokens').option('--json', 'print them as JSON').action(orExit2(list));
}
