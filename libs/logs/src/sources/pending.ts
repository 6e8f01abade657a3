import { causeOf } from './walk';

/** The bytes of a stream that have been read and not yet taken. */
export class Pending {
  bytes: Buffer = Buffer.alloc(0);
  /** Why the stream ended early. What came before stays readable. */
  failure: string | undefined;
  readonly #blocks: AsyncIterator<Buffer>;

  constructor(blocks: AsyncIterable<Buffer>) {
    this.#blocks = blocks[Symbol.asyncIterator]();
  }

  /** False if the stream ended with less than `length` pending. */
  async fill(length: number): Promise<boolean> {
    const blocks = [this.bytes];
    let total = this.bytes.length;
    try {
      while (total < length) {
        const next = await this.#blocks.next();
        if (next.done) break;
        blocks.push(next.value);
        total += next.value.length;
      }
    } catch (error) {
      this.failure = causeOf(error);
    }
    if (blocks.length > 1) this.bytes = Buffer.concat(blocks);
    return total >= length;
  }

  /** A copy, with a buffer of its own. */
  take(length: number): Uint8Array<ArrayBuffer> {
    const taken = new Uint8Array(this.bytes.subarray(0, length));
    this.bytes = this.bytes.subarray(length);
    return taken;
  }

  async close() {
    await this.#blocks.return?.();
  }
}
