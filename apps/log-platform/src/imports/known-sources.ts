import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { LIVE, newSourceId, type SourceRow } from '../sources/source-rows';
import type { Sql } from '../workspace/sql';

/** Changes whenever the file does. An archive's entry has the stamp of the archive. */
export function stampOf(path: string): string {
  try {
    const { size, ino, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return [size, ino, mtimeNs, ctimeNs].join(':');
  } catch {
    return dirname(path) === path ? '' : stampOf(dirname(path));
  }
}

/** The imported sources as they were when an import began. */
export class KnownSources {
  readonly #byPath = new Map<string, SourceRow[]>();
  #lastId = 0;

  static async read(sql: Sql) {
    const known = new KnownSources();
    for (const row of await sql.all<SourceRow>('FROM sources')) {
      if (row.stamp === LIVE) known.#lastId = Math.max(known.#lastId, row.id);
      else known.add(row);
    }
    return known;
  }

  add(row: SourceRow) {
    this.#byPath.set(row.path, [...this.#others(row), row]);
    this.#lastId = Math.max(this.#lastId, row.id);
  }

  has(row: SourceRow) {
    return this.#byPath.get(row.path)?.includes(row) ?? false;
  }

  newId() {
    return newSourceId(this.#lastId);
  }

  /** The source that reading this file fills again: the same file, or a try that gave nothing. */
  find(path: string, stamp: string) {
    const rows = this.#byPath.get(path) ?? [];
    return rows.find((row) => row.stamp === stamp) ?? rows.find(({ records }) => records === 0);
  }

  /** Earlier sources of the same name and content, as when a file is copied or dropped again. */
  twinsOf(row: SourceRow) {
    return row.sha256 ? this.#others(row).filter(({ sha256 }) => sha256 === row.sha256) : [];
  }

  forget(row: SourceRow) {
    this.#byPath.set(row.path, this.#others(row));
  }

  #others({ id, path }: SourceRow) {
    return (this.#byPath.get(path) ?? []).filter((row) => row.id !== id);
  }
}
