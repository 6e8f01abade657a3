import { audit } from '../workspace/audit';
import type { Database } from '../workspace/database';
import { hashOf, matchesHash, newSecret } from './secrets';
import type { User } from './user';

const SESSION_MS = 30 * 24 * 60 * 60 * 1000;

/** A signed-in browser. It holds a token that the console echoes, and a cookie that no script sees. */
export interface Session {
  tokenHash: string;
  cookieHash: string;
  expiresAt: number;
}

/** Kept in the workspace, so that a signed-in tab survives a restart. */
export class Sessions {
  private constructor(
    private readonly db: Database,
    private readonly byToken: Map<string, Session>,
  ) {}

  static async load(db: Database) {
    const rows = await db.all<Session>(
      `SELECT token_hash AS tokenHash, cookie_hash AS cookieHash, expires_at AS expiresAt
       FROM sessions WHERE expires_at > $now`,
      { now: Date.now() },
    );
    return new Sessions(db, new Map(rows.map((session) => [session.tokenHash, session])));
  }

  find(token = '', cookie = '') {
    const session = this.byToken.get(hashOf(token));
    const isGood = session && this.isOpen(session) && matchesHash(cookie, session.cookieHash);
    return isGood ? session : undefined;
  }

  isOpen({ tokenHash, expiresAt }: Session) {
    return this.byToken.has(tokenHash) && expiresAt > Date.now();
  }

  async begin(user: User) {
    const [token, cookie, now] = [newSecret(), newSecret(), Date.now()];
    const session = {
      tokenHash: hashOf(token),
      cookieHash: hashOf(cookie),
      expiresAt: now + SESSION_MS,
    };
    await this.db.transaction(async (sql) => {
      await sql.run('DELETE FROM sessions WHERE expires_at <= $now', { now });
      await sql.run('INSERT INTO sessions VALUES ($tokenHash, $cookieHash, $expiresAt)', session);
      await audit(sql, { actor: user.name, action: 'Signed in', detail: 'With a sign-in link' });
    });
    this.byToken.set(session.tokenHash, session);
    return { token, cookie };
  }

  /** The session is over at once, even if that cannot be saved. */
  async end({ tokenHash }: Session, user: User) {
    this.byToken.delete(tokenHash);
    await this.db.transaction(async (sql) => {
      await sql.run('DELETE FROM sessions WHERE token_hash = $tokenHash', { tokenHash });
      await audit(sql, { actor: user.name, action: 'Signed out' });
    });
  }
}
