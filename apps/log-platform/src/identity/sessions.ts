import { EventEmitter } from 'node:events';
import type { Notice } from '@parapet/platform-server/team';
import type { Sql } from '../workspace/sql';
import { SAVE_USE_EVERY_MS, type Change, type Changing } from './change';
import { hashOf, matchesHash, newSecret } from './secrets';

/** For a session without a limit of its own. */
const LONGEST_MS = 30 * 24 * 60 * 60 * 1000;

export interface Limits {
  idleMs?: number;
  sessionMs?: number;
}

/** A signed-in browser. It holds a token that the console echoes, and a cookie that no script sees. */
export interface Session {
  tokenHash: string;
  cookieHash: string;
  userId: string;
  expiresAt: number;
  idleUntil?: number;
}

const deadlineOf = ({ expiresAt, idleUntil = Infinity }: Session) => Math.min(expiresAt, idleUntil);

/** Kept in the workspace, so that a signed-in tab survives a restart. */
export class Sessions extends EventEmitter<{ ending: [Session[], Notice]; ended: [] }> {
  readonly #savedAt = new WeakMap<Session, number>();

  private constructor(
    private readonly changing: Changing,
    private readonly byToken: Map<string, Session>,
  ) {
    super();
  }

  static async load(sql: Sql, changing: Changing) {
    const rows = await sql.all<Session>(
      `SELECT token_hash AS tokenHash, cookie_hash AS cookieHash, user_id AS userId,
         expires_at AS expiresAt, idle_until AS idleUntil
       FROM sessions`,
    );
    return new Sessions(changing, new Map(rows.map((session) => [session.tokenHash, session])));
  }

  /** Holds the sessions of an earlier run to this run's limits. None that has ended comes back. */
  async limitTo({ idleMs, sessionMs = LONGEST_MS }: Limits) {
    const now = Date.now();
    for (const session of this.#open()) {
      const expiresAt = Math.min(session.expiresAt, now + sessionMs);
      const idleUntil = idleMs && Math.min(session.idleUntil ?? Infinity, now + idleMs);
      if (expiresAt === session.expiresAt && idleUntil === session.idleUntil) continue;
      await this.#saveDeadlines(Object.assign(session, { expiresAt, idleUntil }));
    }
  }

  find(token = '', cookie = '') {
    const session = this.byToken.get(hashOf(token));
    const isGood = session && this.isOpen(session) && matchesHash(cookie, session.cookieHash);
    return isGood ? session : undefined;
  }

  isOpen(session: Session) {
    return this.byToken.has(session.tokenHash) && deadlineOf(session) > Date.now();
  }

  of(userId: string) {
    return this.#open().filter((session) => session.userId === userId);
  }

  async begin({ sql, afterwards }: Change, userId: string, { idleMs, sessionMs }: Limits) {
    const [token, cookie, now] = [newSecret(), newSecret(), Date.now()];
    const session = {
      tokenHash: hashOf(token),
      cookieHash: hashOf(cookie),
      userId,
      expiresAt: now + (sessionMs ?? LONGEST_MS),
      idleUntil: idleMs && now + idleMs,
    };
    const over = [...this.byToken.values()].filter((other) => !this.isOpen(other));
    await this.end({ sql, afterwards }, over);
    await sql.run(
      `INSERT INTO sessions (token_hash, cookie_hash, user_id, expires_at, idle_until)
       VALUES ($tokenHash, $cookieHash, $userId, $expiresAt, $idleUntil)`,
      session,
    );
    afterwards(() => this.byToken.set(session.tokenHash, session));
    return { token, cookie };
  }

  async noteActivity(session: Session, { idleMs }: Limits) {
    const now = Date.now();
    if (!idleMs) return;
    session.idleUntil = now + idleMs;
    if (now - (this.#savedAt.get(session) ?? 0) < SAVE_USE_EVERY_MS) return;
    this.#savedAt.set(session, now);
    await this.#saveDeadlines(session);
  }

  async end({ sql, afterwards }: Change, sessions: Session[], notice?: Notice) {
    if (sessions.length === 0) return;
    await sql.run('DELETE FROM sessions WHERE list_contains($hashes, token_hash)', {
      hashes: sessions.map(({ tokenHash }) => tokenHash),
    });
    afterwards(() => this.forget(sessions, notice));
  }

  /** Ends them for as long as this process runs. */
  forget(sessions: Session[], notice?: Notice) {
    if (notice) this.emit('ending', sessions, notice);
    for (const { tokenHash } of sessions) this.byToken.delete(tokenHash);
    this.emit('ended');
  }

  /** They hold in memory even if this fails, so that a full disk locks nobody out. */
  #saveDeadlines(session: Session) {
    const update = `UPDATE sessions SET expires_at = $expiresAt, idle_until = $idleUntil
      WHERE token_hash = $tokenHash`;
    return this.changing(({ sql }) => sql.run(update, { ...session })).catch(() => undefined);
  }

  #open() {
    return [...this.byToken.values()].filter((session) => this.isOpen(session));
  }
}
