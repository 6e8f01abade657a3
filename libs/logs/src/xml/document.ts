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
