import { createHmac, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Schemas } from '@parapet/api-contract';
import { messageOf } from '@parapet/logs/tally';
import { toJson } from '../workspace/json';
import { defineSetting } from '../workspace/settings';
import { rowsFrom, type Sql } from '../workspace/sql';

export interface WebhookSettings {
  url: string;
  /** Signs each body. */
  secret?: string;
}

const ANSWER_MS = 10_000;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 60_000];
/** After this many failures in a row, people are told. */
const TRIES = 3;
/** These refuse the one message, which must not hold up the others for ever. */
const REFUSALS = [400, 413, 422];

const givenUp = defineSetting<number>('webhookGivenUp');

/** Posts messages in order, each at least once. They wait in the workspace until they are taken. */
export class Webhook {
  /** Since this process started. */
  readonly counts = { delivered: 0, failures: 0 };
  /** The rest of the URL is often the secret. */
  readonly receiver: string;
  #failure: { reason: string; since: number; tries: number } | undefined;
  #deliveredAt: number | undefined;
  #sending: Promise<void> | undefined;
  readonly #closing = new AbortController();

  constructor(
    private readonly sql: Sql,
    private readonly settings: WebhookSettings,
    private readonly onChange: (failsLastingly?: string) => void,
  ) {
    this.receiver = new URL(settings.url).origin;
  }

  /** Give it the transaction in which the news is taken, and `send` afterwards. */
  async queue(sql: Sql, messages: object[]) {
    const now = Date.now();
    const rows = messages.map((message) => {
      const id = randomUUID();
      return { id, queued_at: now, body: JSON.stringify({ id, ...message }) };
    });
    if (rows.length === 0) return;
    const columns = { id: 'VARCHAR', queued_at: 'BIGINT', body: 'VARCHAR' };
    await sql.run(`INSERT INTO webhook_queue FROM ${rowsFrom('rows', columns)}`, {
      rows: toJson(rows),
    });
  }

  send() {
    // A failure of the workspace leaves the messages there for the next call.
    this.#sending ??= this.#sendAll()
      .catch(() => undefined)
      .finally(() => (this.#sending = undefined));
  }

  async status(): Promise<Schemas['Webhook']> {
    const { waiting } = await this.sql.one<{ waiting: number }>(
      'SELECT count(*) AS waiting FROM webhook_queue',
    );
    return {
      receiver: this.receiver,
      waiting,
      givenUp: (await givenUp.read(this.sql)) ?? 0,
      deliveredAt: this.#deliveredAt,
      failure: this.#failure?.reason,
      failingSince: this.#failure?.since,
    };
  }

  async close() {
    this.#closing.abort();
    await this.#sending;
  }

  async #sendAll() {
    const { signal } = this.#closing;
    for (let refused = 0; !signal.aborted;) {
      const [next] = await this.sql.all<{ id: string; body: string }>(
        'SELECT id, body FROM webhook_queue ORDER BY queued_at, rowid LIMIT 1',
      );
      if (!next) return;
      const { reason, status = 0 } = await this.#post(next.id, next.body);
      const tries = this.#note(reason);
      refused = REFUSALS.includes(status) ? refused + 1 : 0;
      if (refused === TRIES)
        await givenUp.write(this.sql, ((await givenUp.read(this.sql)) ?? 0) + 1);
      if (!reason || refused === TRIES) {
        refused = 0;
        await this.sql.run('DELETE FROM webhook_queue WHERE id = $id', { id: next.id });
      }
      this.onChange(tries === TRIES ? reason : undefined);
      const pause = Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS);
      if (reason) await sleep(pause, undefined, { signal });
    }
  }

  /** Gives the number of failures in a row. */
  #note(reason: string | undefined) {
    const { since = Date.now(), tries = 0 } = this.#failure ?? {};
    this.#failure = reason ? { reason, since, tries: tries + 1 } : undefined;
    this.counts[reason ? 'failures' : 'delivered'] += 1;
    if (!reason) this.#deliveredAt = Date.now();
    return this.#failure?.tries ?? 0;
  }

  async #post(id: string, body: string): Promise<{ reason?: string; status?: number }> {
    const { url, secret } = this.settings;
    const signature = secret && createHmac('sha256', secret).update(body).digest('hex');
    const timeout = AbortSignal.timeout(ANSWER_MS);
    try {
      const {
        ok,
        status,
        body: answer,
      } = await fetch(url, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          'idempotency-key': id,
          ...(signature && { 'x-parapet-signature': `sha256=${signature}` }),
        },
        body,
        // Alerts go only where the administrator said.
        redirect: 'manual',
        signal: AbortSignal.any([this.#closing.signal, timeout]),
      });
      await answer?.cancel();
      return ok ? {} : { reason: `It answered with status ${status}.`, status };
    } catch (error) {
      this.#closing.signal.throwIfAborted();
      if (timeout.aborted) return { reason: `It gave no answer in ${ANSWER_MS / 1000} seconds.` };
      const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      return { reason: `It cannot be reached: ${cause.code ?? messageOf(cause)}.` };
    }
  }
}
