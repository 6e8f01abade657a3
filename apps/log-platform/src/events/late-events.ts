import type { Sql } from '../workspace/sql';
import type { StoredRow } from './stored-batches';
import { readEvents, type EventKey } from './stored-event';

const AT_ONCE = 2000;

/** The live events that are stored while a pass goes over the earlier ones. */
export class LateEvents {
  /** As JSON, which takes a fraction of the memory. */
  readonly #lots: string[] = [];

  /** For `Turns.sharing`. */
  readonly note = async (sql: Sql) => {
    this.#lots.push(JSON.stringify(await sql.all('SELECT ts, key FROM chosen ORDER BY ts')));
  };

  /** The pass may have met some of them too, and one that was replaced comes twice. */
  async *batches(sql: Sql): AsyncGenerator<StoredRow[]> {
    const keys: EventKey[] = [];
    for (const [place, lot] of this.#lots.entries()) {
      for (const key of JSON.parse(lot) as EventKey[]) keys.push(key);
      while (keys.length >= (place === this.#lots.length - 1 ? 1 : AT_ONCE)) {
        const events = await readEvents(sql, keys.splice(0, AT_ONCE));
        yield events.map(({ ts, key, product, fields }) => ({
          ...{ ts, key, product },
          fields: JSON.stringify(fields),
        }));
      }
    }
  }

  /** A query for their `ts` and `key`, and its parameters. */
  get keys() {
    const text = `SELECT unnest(from_json(lot, '[{"ts":"BIGINT","key":"BIGINT"}]'), recursive := true)
      FROM unnest($lots) t(lot)`;
    return this.#lots.length > 0 ? { text, params: { lots: this.#lots } } : undefined;
  }
}
