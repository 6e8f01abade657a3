import type { Database } from '../workspace/database';
import { Accounts } from './accounts';
import { oneAtATime, type Changing } from './change';
import { Sessions } from './sessions';
import { Tokens } from './tokens';

/** Who may come in, and who has. */
export interface People {
  accounts: Accounts;
  sessions: Sessions;
  tokens: Tokens;
  changing: Changing;
}

export async function loadPeople(db: Database): Promise<People> {
  const changing = oneAtATime(db);
  return db.session(async (sql) => ({
    accounts: await Accounts.load(sql),
    sessions: await Sessions.load(sql, changing),
    tokens: await Tokens.load(sql, changing),
    changing,
  }));
}
