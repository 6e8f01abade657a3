import type { Stats } from 'node:fs';
import type { Importer } from '../../imports/importer';
import type { Sql } from '../../workspace/sql';
import { addToFeeds } from '../feed-rows';
import { stampOf, type Found } from './survey';

/** Watched files that cannot be read from the middle, as EVTX and zip, are imported. */
export class WholeFiles {
  /** Their stamps, so that a rename has none read again. */
  readonly #read = new Set<string>();

  constructor(
    private readonly sql: Sql,
    private readonly imports: Importer,
  ) {}

  /** `gathered` is the list of an import that is under way, which will read the file. */
  async take({ path, root }: Found, stats: Stats | undefined, gathered?: string[]) {
    if (!stats || this.#read.has(stampOf(stats))) return;
    if (gathered) gathered.push(path);
    else {
      const request = { paths: [path], timezone: root.timezone, actor: 'Parapet' };
      const { events, duplicates, rejected } = await this.imports.run(request);
      const heardAt = events + duplicates > 0 ? Date.now() : undefined;
      const feed = { name: root.path, kind: 'watch' as const, heardAt, events, rejected };
      await this.imports.turns.briefly(() => addToFeeds(this.sql, [feed]));
    }
    this.#read.add(stampOf(stats));
  }
}
