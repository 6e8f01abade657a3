/** Text, or the index of a value that fills this place. */
export type Part = string | number;

export interface Attribute {
  name: string;
  parts: Part[];
}

export interface Element {
  name: string;
  attributes: Attribute[];
  content: (Part | Element)[];
}

export const isElement = (node: Part | Element) => typeof node === 'object';
export const isPart = (node: Part | Element) => typeof node !== 'object';
export const isFixed = (parts: Part[]) => parts.every((part) => typeof part === 'string');

/** Undefined is the format's NULL. */
export type Value = string | string[] | Document | undefined;

/** An event's XML. From EVTX, many documents share one root and differ in their values. */
export interface Document {
  root: Element;
  values: Value[];
  /** Roughly, in characters once filled in. */
  size: number;
}

export const isDocument = (value: Value): value is Document =>
  typeof value === 'object' && !Array.isArray(value);

export function fill(parts: Part[], values: Value[]): string {
  let text = '';
  for (const part of parts) {
    const value = typeof part === 'string' ? part : values[part];
    if (typeof value === 'string') text += value;
    else if (Array.isArray(value)) text += value.join(',');
  }
  return text;
}

const sameList = <T>(a: T[], b: T[], same: (a: T, b: T) => boolean) =>
  a.length === b.length && a.every((item, index) => same(item, b[index] as T));

const sameNode = (a: Part | Element, b: Part | Element) =>
  isElement(a) && isElement(b) ? sameElement(a, b) : a === b;

const sameAttribute = (a: Attribute, b: Attribute) =>
  a.name === b.name && sameList(a.parts, b.parts, sameNode);

export const sameElement = (a: Element, b: Element): boolean =>
  a.name === b.name &&
  sameList(a.attributes, b.attributes, sameAttribute) &&
  sameList(a.content, b.content, sameNode);
