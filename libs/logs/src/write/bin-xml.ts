import { createHash } from 'node:crypto';
import { CHUNK_BYTES, CHUNK_HEADER_BYTES, MORE, Token, Type } from '../evtx/layout';
import { isElement, type Element, type Part } from '../xml/document';

export interface Instance {
  /** Equal for equal templates. */
  key: string;
  root: Element;
  values: TypedValue[];
}

export type TypedValue = { type: number; bytes: Buffer } | Instance;

const typeOf = (value?: TypedValue) => (value && 'type' in value ? value.type : Type.binXml);

/** Writes binary XML into one chunk, each name and template once. */
export class BinXmlWriter {
  /** With room to overrun, so that a record is found too long only once it is written. */
  readonly bytes = Buffer.alloc(CHUNK_BYTES * 3);
  at = CHUNK_HEADER_BYTES;
  readonly #names = new Map<string, number>();
  readonly #templates = new Map<string, number>();

  uint(value: number, width: number) {
    this.at = this.bytes.writeUIntLE(value, this.at, width);
  }

  append(bytes: Buffer) {
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** What `write` adds, after its size. */
  #sized(write: () => void) {
    const start = (this.at += 4);
    write();
    this.bytes.writeUInt32LE(this.at - start, start - 4);
  }

  #text(text: string) {
    this.uint(text.length, 2);
    this.append(Buffer.from(text, 'utf16le'));
  }

  /** The offset of something written once. True if it is to follow now. */
  #refer(known: Map<string, number>, key: string): boolean {
    const offset = known.get(key) ?? this.at + 4;
    known.set(key, offset);
    this.uint(offset, 4);
    return offset === this.at;
  }

  #name(name: string) {
    if (!this.#refer(this.#names, name)) return;
    let hash = 0;
    for (let at = 0; at < name.length; at++) hash = (hash * 65_599 + name.charCodeAt(at)) & 0xffff;
    this.uint(0, 4);
    this.uint(hash, 2);
    this.#text(name);
    this.uint(0, 2);
  }

  #part(part: Part, values: TypedValue[]) {
    if (typeof part === 'string') {
      this.append(Buffer.of(Token.text, Type.string));
      this.#text(part);
    } else this.append(Buffer.of(Token.substitution, part & 0xff, part >> 8, typeOf(values[part])));
  }

  #element({ name, attributes, content }: Element, values: TypedValue[]) {
    this.uint(Token.openStart | (attributes.length ? MORE : 0), 1);
    this.uint(0xffff, 2);
    this.#sized(() => {
      this.#name(name);
      if (attributes.length) {
        this.#sized(() => {
          for (const attribute of attributes) {
            this.uint(Token.attribute | (attribute === attributes.at(-1) ? 0 : MORE), 1);
            this.#name(attribute.name);
            for (const part of attribute.parts) this.#part(part, values);
          }
        });
      }
      if (!content.length) return this.uint(Token.closeEmpty, 1);
      this.uint(Token.closeStart, 1);
      for (const node of content) {
        if (isElement(node)) this.#element(node, values);
        else this.#part(node, values);
      }
      this.uint(Token.end, 1);
    });
  }

  #fragment(write: () => void) {
    this.append(Buffer.of(Token.fragment, 1, 1, 0));
    write();
    this.uint(Token.endOfFile, 1);
  }

  instance({ key, root, values }: Instance) {
    this.#fragment(() => {
      const guid = createHash('sha256').update(key).digest().subarray(0, 16);
      this.append(Buffer.of(Token.templateInstance, 1, ...guid.subarray(0, 4)));
      if (this.#refer(this.#templates, key)) {
        this.uint(0, 4);
        this.append(guid);
        this.#sized(() => this.#fragment(() => this.#element(root, values)));
      }
      this.uint(values.length, 4);
      const descriptors = this.at;
      this.at += values.length * 4;
      values.forEach((value, index) => {
        const start = this.at;
        if ('type' in value) this.append(value.bytes);
        else this.instance(value);
        this.bytes.writeUInt16LE(this.at - start, descriptors + index * 4);
        this.bytes.writeUInt16LE(typeOf(value), descriptors + index * 4 + 2);
      });
    });
  }
}
