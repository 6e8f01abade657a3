import { causeOf } from './walk';

/** The bytes of a stream that have been read and not yet taken. */
export class Pending {
  /** Valid until the next `fill` or `take`. */
  bytes: Buffer = Buffer.alloc(0);
  /** Why the stream ended early. What came before stays readable. */
  failure: string | undefined;
  readonly #blocks: AsyncIterator<Buffer>;
  #room: Buffer = this.bytes;

  constructor(blocks: AsyncIterable<Buffer>) {
    this.#blocks = blocks[Symbol.asyncIterator]();
  }

  #append(block: Buffer) {
    const length = this.bytes.length + block.length;
    if (length > this.#room.length) {
      this.#room = Buffer.allocUnsafe(Math.max(length, this.#room.length * 2));
      this.bytes.copy(this.#room);
    }
    block.copy(this.#room, this.bytes.length);
    this.bytes = this.#room.subarray(0, length);
  }

  /** False if the stream ended with less than `length` pending. */
  async fill(length: number): Promise<boolean> {
    try {
      while (this.bytes.length < length) {
        const next = await this.#blocks.next();
        if (next.done) break;
        this.#append(next.value);
      }
    } catch (error) {
      this.failure = causeOf(error);
    }
    return this.bytes.length >= length;
  }

  /** A copy, with a buffer of its own. */
  take(length: number): Uint8Array<ArrayBuffer> {
    const taken = new Uint8Array(this.bytes.subarray(0, length));
    this.bytes = this.#room.subarray(0, this.bytes.copy(this.#room, 0, taken.length));
    return taken;
  }

  async close() {
    await this.#blocks.return?.();
  }
}
