import { isIP } from 'node:net';
import type { Sql } from '../workspace/sql';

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

  /** `written` are the names under which computers wrote their logs. */
  constructor(private readonly written: readonly string[]) {
    const names = new Set(written.map(normal));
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

  /** For any spelling of a name; undefined when no such host has written a log. */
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

export async function hostNames(sql: Sql) {
  const rows = await sql.all<{ name: string }>(
    'SELECT DISTINCT "host.name" AS name FROM events WHERE name IS NOT NULL ORDER BY name',
  );
  return new HostNames(rows.map(({ name }) => name));
}
