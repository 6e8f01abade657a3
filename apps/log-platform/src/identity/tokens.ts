import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { describeChanges } from '@parapet/platform-server/changes';
import { notFound } from '@parapet/platform-server/errors';
import { audit } from '../workspace/audit';
import type { Sql } from '../workspace/sql';
import { SAVE_USE_EVERY_MS, type Changing } from './change';
import { claimName } from './names';
import { ROLE_NAMES, type TokenRole } from './role-names';
import { hashOf, newSecret } from './secrets';

const DAY_MS = 24 * 60 * 60 * 1000;
export const FROM_ENVIRONMENT = 'PARAPET_TOKEN';

/** What a script or a log shipper signs in with. The console calls it an API key. */
export interface Token {
  id: string;
  name: string;
  role: TokenRole;
  createdBy?: string;
  expiresAt?: number;
  lastUsed?: number;
  revoked: boolean;
}

export interface NewToken {
  name: string;
  role: TokenRole;
  days?: number;
}

export const isUsable = ({ revoked, expiresAt = Infinity }: Token) =>
  !revoked && expiresAt > Date.now();

export class Tokens extends EventEmitter<{ revoked: [] }> {
  readonly #savedAt = new WeakMap<Token, number>();
  #fromEnvironment?: { hash: string; token: Token };

  private constructor(
    private readonly changing: Changing,
    private readonly byHash: Map<string, Token>,
  ) {
    super();
  }

  static async load(sql: Sql, changing: Changing) {
    const rows = await sql.all<Token & { hash: string }>(
      `SELECT id, name, role, hash, created_by AS createdBy, expires_at AS expiresAt,
         last_used AS lastUsed, revoked
       FROM tokens`,
    );
    return new Tokens(changing, new Map(rows.map(({ hash, ...token }) => [hash, token])));
  }

  /** Lets in an administrator's token that is never stored. */
  admit(secret = '') {
    // A header loses its outer spaces, and a token read from a file ends in a line break.
    const trimmed = secret.trim();
    if (/[^ -~]/.test(trimmed)) {
      throw new Error(`${FROM_ENVIRONMENT} holds characters that cannot go in a header.`);
    }
    const name = FROM_ENVIRONMENT;
    const token = { id: name, name, role: 'administrator', revoked: false } as const;
    this.#fromEnvironment = trimmed ? { hash: hashOf(trimmed), token } : undefined;
  }

  /** The stored ones, revoked and expired ones too. */
  all() {
    return [...this.byHash.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  /** The token with this secret, if it is still good. */
  use(secret: string) {
    const [hash, now] = [hashOf(secret), Date.now()];
    if (hash === this.#fromEnvironment?.hash) return this.#fromEnvironment.token;
    const token = this.byHash.get(hash);
    if (!token || !isUsable(token)) return undefined;
    token.lastUsed = now;
    if (now - (this.#savedAt.get(token) ?? 0) >= SAVE_USE_EVERY_MS) {
      this.#savedAt.set(token, now);
      this.changing(({ sql }) =>
        sql.run('UPDATE tokens SET last_used = $now WHERE hash = $hash', { now, hash }),
      ).catch(() => undefined);
    }
    return token;
  }

  /** Only here is the secret known. */
  create(actor: string, { role, days, ...wanted }: NewToken) {
    return this.changing(async ({ sql, afterwards }) => {
      const taken = [...this.all().filter(({ revoked }) => !revoked), { name: FROM_ENVIRONMENT }];
      const name = claimName(wanted.name, taken, 'token');
      const secret = `parapet_${newSecret()}`;
      const hash = hashOf(secret);
      const expiresAt = days && Date.now() + days * DAY_MS;
      const token = { id: randomUUID(), name, role, createdBy: actor, expiresAt, revoked: false };
      await sql.run(
        `INSERT INTO tokens (id, name, role, hash, created_by, expires_at)
         VALUES ($id, $name, $role, $hash, $createdBy, $expiresAt)`,
        { ...token, hash },
      );
      const detail = describeChanges({
        Role: [undefined, ROLE_NAMES[role]],
        Expires: [undefined, expiresAt ? new Date(expiresAt).toISOString() : undefined],
      });
      await audit(sql, { actor, action: 'Created an API key', target: name, detail });
      afterwards(() => this.byHash.set(hash, token));
      return { token, secret };
    });
  }

  revoke(actor: string, id: string) {
    return this.changing(async ({ sql, afterwards }) => {
      const token = this.all().find((each) => each.id === id);
      if (!token) throw notFound('API key', id);
      if (token.revoked) return;
      await sql.run('UPDATE tokens SET revoked = true WHERE id = $id', { id });
      const detail = describeChanges({ Role: [ROLE_NAMES[token.role], undefined] });
      await audit(sql, { actor, action: 'Revoked an API key', target: token.name, detail });
      afterwards(() => {
        token.revoked = true;
        this.emit('revoked');
      });
    });
  }
}
