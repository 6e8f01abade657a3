import { badRequest } from '@parapet/platform-server/errors';
import { Mutex } from 'async-mutex';
import { LIVE, newSourceId } from '../../sources/source-rows';
import type { Sql } from '../../workspace/sql';

const MOST_SENDERS = 2000;

/** A sender has one source for each day, so that a day can be removed by itself. */
export class SenderSources {
  readonly #today = new Map<string, { id: number; path: string }>();
  readonly #finding = new Mutex();
  #day = '';

  constructor(private readonly sql: Sql) {}

  of(sender: string, now: number) {
    return this.#finding.runExclusive(async () => {
      const day = new Date(now).toISOString().slice(0, 10);
      if (day > this.#day) {
        this.#day = day;
        this.#today.clear();
      }
      const source = this.#today.get(sender) ?? (await this.#find(`ingest/${sender}/${this.#day}`));
      this.#today.set(sender, source);
      return source;
    });
  }

  async #find(path: string) {
    if (this.#today.size >= MOST_SENDERS)
      throw badRequest(`There may be ${MOST_SENDERS} senders a day. Give fewer "source" names.`);
    const { id, last = 0 } = await this.sql.one<{ id?: number; last?: number }>(
      'SELECT min(id) FILTER (path = $path AND stamp = $stamp) AS id, max(id) AS last FROM sources',
      { path, stamp: LIVE },
    );
    return { id: id ?? newSourceId(last), path };
  }
}
