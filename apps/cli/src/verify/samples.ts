import type { Schemas } from '@parapet/api-contract';
import type { GivenSamples } from './samples-file';

const KEPT_PER_NAME = 20;

export type Row = Record<string, unknown>;

export const isRow = (value: unknown): value is Row => typeof value === 'object' && value !== null;

/** Values that exist on the platform: the user's own first, then those seen in its answers. */
export class Samples {
  readonly #objects = new Map<string, Set<unknown>>();
  readonly #fields = new Map<string, Set<unknown>>();
  readonly #lists = new Map<string, Row[]>();

  constructor({ objects = {}, fields = {} }: GivenSamples = {}) {
    for (const [kind, ids] of Object.entries(objects)) this.#objects.set(kind, new Set(ids));
    for (const [name, values] of Object.entries(fields)) this.#fields.set(name, new Set(values));
  }

  objects = (kind: Schemas['ObjectKind']) => [...(this.#objects.get(kind) ?? [])].map(String);
  field = (name: string) => [...(this.#fields.get(name) ?? [])];
  /** The `items` that this path of the contract answered with. */
  list = (path: string) => this.#lists.get(path) ?? [];

  learn(path: string, body: unknown) {
    if (isRow(body) && Array.isArray(body.items)) this.#lists.set(path, body.items.filter(isRow));
    this.#collect('', body);
  }

  #collect(name: string, value: unknown) {
    if (Array.isArray(value)) {
      for (const item of value) this.#collect(name, item);
    } else if (isRow(value)) {
      if (typeof value.kind === 'string' && value.id) keep(this.#objects, value.kind, value.id);
      for (const [field, inner] of Object.entries(value)) this.#collect(field, inner);
    } else if (value != null && value !== '') {
      keep(this.#fields, name, value);
    }
  }
}

function keep(store: Map<string, Set<unknown>>, name: string, value: unknown) {
  const values = store.get(name) ?? new Set();
  if (values.size < KEPT_PER_NAME) store.set(name, values.add(value));
}
