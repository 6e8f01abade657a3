import { ROLE_IDS, type Role } from '@parapet/log-platform/identity/role-names';
import { InvalidArgumentError, type Command } from 'commander';
import { orExit2 } from '../logs/exit';
import { withWorkspace } from '../logs/options';
import { asCheck } from '../options';
import { peopleOf, printList, roleAmong, say, timeCell, type Flags } from '../people/ask';
import { readPassword } from '../people/read-password';
import { printable } from '../terminal/printable';

const ROLES = ROLE_IDS.join(', ');

function emailAddress(text: string) {
  if (/^[^\s@]+@[^\s@]+$/.test(text.trim()) && text.length <= 254) return text.trim();
  throw new InvalidArgumentError('Give an address such as name@example.com.');
}

async function add(name: string, flags: Flags & { role?: Role; email?: string }) {
  const password = await readPassword(printable(name));
  const { role, email } = flags;
  const added = await peopleOf(flags)('addUser', { name, role, email, password });
  say(`Added ${added.name} as ${added.role}.`);
  if (added.isFirst) {
    say('This account takes over the work and settings so far. Everyone now signs in by name.');
  }
}

async function remove(name: string, flags: Flags) {
  const { tokens, atProvider } = await peopleOf(flags)('removeUser', { name });
  say(`Removed ${name}. Their work keeps their name.`);
  if (atProvider) say('They can sign in again while the identity provider gives them a role.');
  if (tokens.length > 0) say(`Tokens that they made still work: ${tokens.join(', ')}.`);
}

async function passwd(name: string, flags: Flags) {
  await peopleOf(flags)('setPassword', { name, password: await readPassword(printable(name)) });
  say(`Changed the password of ${name}, and ended their sessions.`);
}

async function setRole(name: string, role: Role, flags: Flags) {
  await peopleOf(flags)('setRole', { name, role });
  say(`${name} is now ${role}.`);
}

async function signOut(name: string, flags: Flags) {
  await peopleOf(flags)('signOutUser', { name });
  say(`Ended the sessions of ${name}.`);
}

const list = async (flags: Flags) =>
  printList(
    await peopleOf(flags)('listUsers'),
    flags,
    {
      NAME: (row) => row.name,
      ROLE: (row) => row.role,
      'SIGNS IN WITH': (row) => row.signIn,
      SESSIONS: (row) => `${row.sessions}`,
      'LAST SIGN-IN': (row) => timeCell(row.lastSignIn),
    },
    'There are no accounts. "parapet user add NAME" adds the first.',
  );

export function addUserCommand(program: Command) {
  const user = asCheck(program.command('user')).description("manage a team's accounts");
  const command = (usage: string, description: string) =>
    withWorkspace(asCheck(user.command(usage))).description(description);

  command('add <name>', 'add an account; asks for its password, or reads it from stdin')
    .option(
      '--role <role>',
      `${ROLES} (default: analyst; the first is an administrator)`,
      roleAmong(ROLE_IDS),
    )
    .option('--email <address>', 'shown on the Accounts page', emailAddress)
    .action(orExit2(add));
  command('remove <name>', 'remove an account and end its sessions').action(orExit2(remove));
  command('passwd <name>', 'set a password; asks for it, or reads it from stdin').action(
    orExit2(passwd),
  );
  command('role <name>', 'give an account another role')
    .argument('<role>', ROLES, roleAmong(ROLE_IDS))
    .action(orExit2(setRole));
  command('sign-out <name>', "end an account's sessions").action(orExit2(signOut));
  command('list', 'list the accounts').option('--json', 'print them as JSON').action(orExit2(list));
}
