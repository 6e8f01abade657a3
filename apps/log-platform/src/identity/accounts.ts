import type { Sql } from '../workspace/sql';
import type { Change } from './change';
import { named } from './names';
import type { Role } from './role-names';
import type { User } from './user';

export interface Account extends User {
  email?: string;
  role: Role;
  /** Absent when the identity provider signs this person in. */
  passwordHash?: string;
  lastSignIn?: number;
}

/** The accounts as stored. `manage-accounts.ts` has the rules for changing them. */
export class Accounts {
  private constructor(private readonly byId: Map<string, Account>) {}

  static async load(sql: Sql) {
    const rows = await sql.all<Account>(
      `SELECT id, name, email, role, password_hash AS passwordHash, last_sign_in AS lastSignIn
       FROM accounts`,
    );
    return new Accounts(new Map(rows.map((account) => [account.id, account])));
  }

  /** Whether this is a team's workspace. Once it is, it stays so. */
  get exist() {
    return this.byId.size > 0;
  }

  all() {
    return [...this.byId.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  find(id: string) {
    return this.byId.get(id);
  }

  named(name: string) {
    return named([...this.byId.values()], name);
  }

  async save({ sql, afterwards }: Change, account: Account) {
    const row = { email: undefined, passwordHash: undefined, lastSignIn: undefined, ...account };
    await sql.run('DELETE FROM accounts WHERE id = $id', row);
    await sql.run(
      'INSERT INTO accounts VALUES ($id, $name, $email, $role, $passwordHash, $lastSignIn)',
      row,
    );
    afterwards(() => this.byId.set(account.id, account));
  }

  async remove({ sql, afterwards }: Change, id: string) {
    await sql.run('DELETE FROM accounts WHERE id = $id', { id });
    afterwards(() => this.byId.delete(id));
  }
}
