import {
  addAccount,
  removeAccount,
  setPassword,
  setRole,
  signOutAccount,
} from '../identity/manage-accounts';
import { named } from '../identity/names';
import type { People } from '../identity/people';
import type { Role } from '../identity/role-names';
import { isUsable, type NewToken } from '../identity/tokens';
import { commandLineActor } from '../identity/user';

export function accountNamed({ accounts }: People, name: string) {
  const account = accounts.named(name);
  if (account) return account;
  throw new Error(`There is no account "${name}". "parapet user list" names them.`);
}

/** What `parapet user` and `parapet token` do. Arguments and results cross a socket as JSON. */
export function peopleCommands(people: People) {
  const { accounts, sessions, tokens } = people;
  const actor = commandLineActor();
  const idOf = (name: string) => accountNamed(people, name).id;

  return {
    async addUser(wanted: { name: string; email?: string; role?: Role; password: string }) {
      const isFirst = !accounts.exist;
      const { role = isFirst ? 'administrator' : 'analyst' } = wanted;
      const { name } = await addAccount(people, actor, { ...wanted, role });
      return { name, role, isFirst };
    },

    /** Names the tokens that they made, and so may still know. */
    async removeUser({ name }: { name: string }) {
      const account = accountNamed(people, name);
      await removeAccount(people, actor, account.id);
      const made = tokens.all().filter((each) => isUsable(each) && each.createdBy === account.name);
      return { tokens: made.map((token) => token.name), atProvider: !account.passwordHash };
    },

    setPassword: async ({ name, password }: { name: string; password: string }) =>
      setPassword(people, actor, idOf(name), password),

    setRole: async ({ name, role }: { name: string; role: Role }) =>
      setRole(people, actor, idOf(name), role),

    signOutUser: async ({ name }: { name: string }) => signOutAccount(people, actor, idOf(name)),

    listUsers: async () =>
      accounts.all().map(({ passwordHash, ...account }) => ({
        ...account,
        signIn: passwordHash ? 'password' : 'sso',
        sessions: sessions.of(account.id).length,
      })),

    addToken: async (wanted: NewToken) => (await tokens.create(actor, wanted)).secret,

    async revokeToken({ name }: { name: string }) {
      const all = tokens.all();
      const standing = all.filter(({ revoked }) => !revoked);
      const token = named(standing, name) ?? named(all, name);
      if (!token) throw new Error(`There is no token "${name}". "parapet token list" names them.`);
      await tokens.revoke(actor, token.id);
    },

    listTokens: async () =>
      tokens.all().map(({ revoked, ...token }) => ({
        ...token,
        status: revoked ? 'revoked' : isUsable({ ...token, revoked }) ? 'active' : 'expired',
      })),
  };
}

export type PeopleCommands = ReturnType<typeof peopleCommands>;

/** Runs one of them by its name. */
export type AskPeople = <Name extends keyof PeopleCommands>(
  name: Name,
  ...details: Parameters<PeopleCommands[Name]>
) => ReturnType<PeopleCommands[Name]>;
