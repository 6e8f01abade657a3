import { isIP } from 'node:net';
import { toJson } from '../workspace/json';
import { rowsFrom, type Sql } from '../workspace/sql';

/** Lower case, without the `$` of a computer account, a final dot or leading backslashes. */
const normal = (name: string) =>
  name
    .trim()
    .toLowerCase()
    .replace(/^\\\\|[$.]$/g, '');

/**
 * Which names are one host. A bare name is the host of that name in a domain, unless the logs know
 * it in several domains. A host's id is its fullest name.
 */
export class HostNames {
  readonly #ids = new Map<string, string>();

  /** Computers wrote their logs under the `written` names, and sensors `heard` the others. */
  constructor(
    private readonly written: readonly string[],
    readonly heard: readonly string[] = [],
  ) {
    const names = new Set([...written, ...heard].map(normal));
    const inDomains = new Map<string, string[]>();
    for (const name of names) {
      this.#ids.set(name, name);
      const [bare = name] = name.split('.');
      if (bare !== name && !isIP(name)) inDomains.set(bare, [...(inDomains.get(bare) ?? []), name]);
    }
    for (const [bare, [only, ...others]] of inDomains) {
      if (only && others.length === 0) this.#ids.set(bare, only);
    }
  }

  get ids() {
    return [...new Set(this.#ids.values())];
  }

  /** For any spelling of a name; undefined when the logs know no such host. */
  idOf(name: string) {
    return this.#ids.get(normal(name));
  }

  /** The values of `host.name` that mean this host. */
  namesOf(id: string) {
    return this.written.filter((name) => this.idOf(name) === id);
  }

  /** The values of `host.name` that are not themselves an id, each with its id. */
  get aliases() {
    return this.written.flatMap((name) => {
      const id = this.idOf(name) ?? name;
      return id === name ? [] : [{ name, id }];
    });
  }
}

/** What a batch's events call hosts. `undefined` stands for the events that name none. */
export interface NamesMet {
  written: (string | undefined)[];
  heard: string[];
}

export function addHostNames(sql: Sql, batches: { source: number; hostNames: NamesMet }[]) {
  const rows = batches.flatMap(({ source, hostNames: { written, heard } }) => [
    ...written.map((name) => ({ source, name, heard: false })),
    ...heard.map((name) => ({ source, name, heard: true })),
  ]);
  return sql.run(
    `INSERT INTO host_names
     FROM ${rowsFrom('rows', { source: 'BIGINT', name: 'VARCHAR', heard: 'BOOLEAN' })}
     EXCEPT FROM host_names WHERE source IN (SELECT unnest($sources))`,
    { rows: toJson(rows), sources: [...new Set(batches.map(({ source }) => source))] },
  );
}

export async function hostNames(sql: Sql) {
  const rows = await sql.all<{ name: string; heard: boolean }>(
    'SELECT DISTINCT name, heard FROM host_names WHERE name IS NOT NULL ORDER BY name',
  );
  const names = (heard: boolean) => rows.flatMap((row) => (row.heard === heard ? row.name : []));
  return new HostNames(names(false), names(true));
}
