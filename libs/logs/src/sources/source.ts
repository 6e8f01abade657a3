import { createReadStream } from 'node:fs';
import { LIMITS, megabytes } from '../limits';

export const BLOCK_BYTES = 256 * 1024;

/** Bytes that can be read from their start any number of times. */
export interface Source {
  path: string;
  /** Its share of the bytes on disk. */
  weight: number;
  /** How many archives it is in. */
  depth: number;
  allowance: Allowance;
  /** When it was last changed, in milliseconds since 1970. */
  writtenAt: number;
  /** `onProgress` is told what fraction has been read. */
  open(onProgress?: (fraction: number) => void): AsyncIterable<Buffer>;
}

/** What one file on disk may still unpack to, shared by everything in it. */
export class Allowance {
  entries: number = LIMITS.archiveEntries;
  readonly #limit: number;
  #used = 0;

  constructor(bytesOnDisk: number) {
    this.#limit = LIMITS.expansionBytes + LIMITS.expansionRatio * bytesOnDisk;
  }

  get spent() {
    return this.#used > this.#limit;
  }

  /** Wraps one source's `open`. Bytes that are read again count once. */
  meter(open: Source['open']): Source['open'] {
    let counted = 0;
    const count = (read: number) => {
      this.#used += Math.max(0, read - counted);
      counted = Math.max(counted, read);
      if (this.spent) {
        throw new Error(`the archive unpacks to more than its limit of ${megabytes(this.#limit)}`);
      }
    };
    return async function* (onProgress) {
      let read = 0;
      for await (const block of open(onProgress)) {
        count((read += block.length));
        yield block;
      }
    };
  }
}

export function fileSource(path: string, size: number, writtenAt: number): Source {
  async function* open(onProgress?: (fraction: number) => void) {
    const stream = createReadStream(path, { highWaterMark: BLOCK_BYTES });
    for await (const block of stream) {
      onProgress?.(stream.bytesRead / size);
      yield block as Buffer;
    }
  }
  return { path, weight: size, depth: 0, writtenAt, allowance: new Allowance(size), open };
}
