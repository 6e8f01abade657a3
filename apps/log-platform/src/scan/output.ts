const FIRST_BYTES = 256 * 1024;
/** UTF-8 takes at most this for each UTF-16 unit of a string. */
const MOST_BYTES_A_UNIT = 3;

/** Gathers text as UTF-8, since joining and then encoding it would copy everything twice more. */
export class Output {
  #buffer = Buffer.allocUnsafeSlow(FIRST_BYTES);
  #length = 0;

  write(text: string) {
    const needed = this.#length + text.length * MOST_BYTES_A_UNIT;
    if (needed > this.#buffer.length) {
      const larger = Buffer.allocUnsafeSlow(2 * needed);
      this.#buffer.copy(larger, 0, 0, this.#length);
      this.#buffer = larger;
    }
    this.#length += this.#buffer.write(text, this.#length);
  }

  /** All that was written since the last time. It is valid until the next write. */
  take() {
    const bytes = this.#buffer.subarray(0, this.#length);
    this.#length = 0;
    return bytes;
  }
}
