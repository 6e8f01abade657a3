import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { refuse } from '@parapet/platform-server/causes';
import { explainStorageError } from '../workspace/errors';
import { needSpace } from '../workspace/folder';
import type { Importer } from './importer';

const MOST_GIB = 16;
const MOST_BYTES = MOST_GIB * 2 ** 30;

interface Upload {
  name: string;
  actor: string;
}

const tooLarge = () =>
  refuse(
    `A dropped file may have ${MOST_GIB} GiB. Use "parapet import" for this one.`,
    { reason: 'tooLarge', limit: MOST_GIB },
    413,
  );

async function* upToLimit(chunks: AsyncIterable<Buffer>) {
  let bytes = 0;
  for await (const chunk of chunks) {
    if ((bytes += chunk.length) > MOST_BYTES) throw tooLarge();
    yield chunk;
  }
}

/** Dropped files, each kept in the workspace until it has been read. The name only labels it. */
export class Uploads {
  readonly #root: string;

  constructor(
    private readonly workspaceFolder: string,
    private readonly imports: Importer,
  ) {
    this.#root = join(workspaceFolder, 'uploads');
  }

  /** Resolves once the file is on disk and waits its turn. */
  async receive(upload: Upload, content: Readable, announcedBytes: number) {
    if (announcedBytes > MOST_BYTES) throw tooLarge();
    needSpace(this.workspaceFolder, announcedBytes);
    const folder = join(this.#root, `${Date.now()}-${randomUUID()}`);
    try {
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, 'about.json'), JSON.stringify(upload), { flush: true });
      await pipeline(content, upToLimit, createWriteStream(join(folder, 'part'), { flush: true }));
      await rename(join(folder, 'part'), join(folder, 'file'));
    } catch (error) {
      await rm(folder, { recursive: true, force: true });
      throw explainStorageError(error);
    }
    void this.#import(folder);
  }

  /** Reads those that an earlier process acknowledged and did not finish. */
  resume() {
    const names = existsSync(this.#root) ? readdirSync(this.#root).sort() : [];
    for (const name of names) void this.#import(join(this.#root, name));
  }

  async #import(folder: string) {
    const file = join(folder, 'file');
    try {
      if (existsSync(file)) {
        const { name, actor } = JSON.parse(
          readFileSync(join(folder, 'about.json'), 'utf8'),
        ) as Upload;
        await this.imports.run({
          paths: [file],
          actor,
          label: (path) => name + path.slice(file.length),
        });
      }
      await rm(folder, { recursive: true, force: true });
    } catch {
      // The importer reports why, and the file stays for the next start.
    }
  }
}
