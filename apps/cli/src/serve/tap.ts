import { pipeline, Transform, type Readable } from 'node:stream';

/** A longer body passes through untouched, but is neither checked nor recorded. */
const BODY_LIMIT_BYTES = 10 * 2 ** 20;

/** Passes a stream on and keeps a copy of it. */
export class Tap extends Transform {
  #chunks: Buffer[] = [];
  size = 0;

  override _transform(chunk: Buffer, _: string, done: (error: null, chunk: Buffer) => void) {
    this.size += chunk.length;
    if (this.size <= BODY_LIMIT_BYTES) this.#chunks.push(chunk);
    else this.#chunks = [];
    done(null, chunk);
  }

  get text() {
    return this.size <= BODY_LIMIT_BYTES ? Buffer.concat(this.#chunks).toString() : undefined;
  }
}

// Fastify sees a stream's failure on the tap, which the pipeline destroys.
export const tapped = (source: Readable) => pipeline(source, new Tap(), () => undefined);
