import type { Element } from '../xml/document';

/** An element with places for values, and what is needed to bound its size once they are filled. */
export interface Template {
  root: Element;
  /** In characters, without values. */
  size: number;
  /** How often each value is used. */
  uses: number[];
  /** The longest pair of tags, which an array repeats for each item. */
  widestTag: number;
}

/** Names and templates are stored once a chunk, and referred to by their offset in it. */
export class Chunk {
  readonly bytes: Buffer;
  readonly view: DataView;
  readonly names = new Map<number, string>();
  readonly templates = new Map<number, Template | Error>();

  constructor(bytes: Buffer) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }
}

/** Reads forwards through a part of a chunk, and throws at its end. */
export class Cursor {
  readonly chunk: Chunk;
  readonly end: number;
  at: number;

  constructor(chunk: Chunk, at: number, end = chunk.bytes.length) {
    this.chunk = chunk;
    this.at = at;
    this.end = Math.min(end, chunk.bytes.length);
  }

  /** Gives the offset of the bytes passed over. */
  skip(length: number): number {
    const start = this.at;
    this.at += length;
    if (this.at > this.end) throw new Error('its content runs past its end');
    return start;
  }

  peek() {
    return this.chunk.view.getUint8(this.at);
  }

  uint8() {
    return this.chunk.view.getUint8(this.skip(1));
  }

  uint16() {
    return this.chunk.view.getUint16(this.skip(2), true);
  }

  uint32() {
    return this.chunk.view.getUint32(this.skip(4), true);
  }

  /** A count of characters, then UTF-16. */
  text(): string {
    const start = this.skip(this.uint16() * 2);
    return this.chunk.bytes.toString('utf16le', start, this.at);
  }

  /** An offset; at its first use the name itself follows. */
  name(): string {
    const offset = this.uint32();
    let name = this.chunk.names.get(offset);
    if (name === undefined) {
      name = new Cursor(this.chunk, offset + 6).text();
      if (name === '') throw new Error('a name in it is blank');
      this.chunk.names.set(offset, name);
    }
    if (offset === this.at) this.skip(10 + name.length * 2);
    return name;
  }
}
