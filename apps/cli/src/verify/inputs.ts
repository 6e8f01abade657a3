import { refName, type JsonSchema } from '@parapet/api-contract/json-schema';
import { contract, type Operation } from '@parapet/api-contract/operations';
import type { Call } from './platform';

/** One call's inputs by name, wherever in the request each belongs. */
export type Inputs = Record<string, unknown>;

export interface Input {
  name: string;
  in: string;
  required?: boolean;
  schema: JsonSchema;
  example?: unknown;
  'x-filter'?: string | true;
  'x-filter-null'?: string;
  'x-extension'?: string;
}

export const resolved = ({ $ref, ...own }: JsonSchema): JsonSchema =>
  $ref ? { ...resolved(contract.components.schemas[refName($ref)] ?? {}), ...own } : own;

/** The values that an enum, a list of one, or a boolean can take. */
export function choicesOf(schema: JsonSchema): unknown[] {
  const { type, items, enum: choices = [] } = resolved(schema);
  if (type === 'boolean') return [true, false];
  return items ? choicesOf(items) : (choices as unknown[]);
}

export const OBJECT_KINDS = contract.components.schemas.ObjectKind?.enum as string[];

/** The path and query parameters, and the top-level fields of the body. */
export function inputsOf({ parameters, body }: Operation): Input[] {
  const { properties = {}, required = [] } = resolved(body?.schema ?? {});
  const fields = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'body',
    required: required.includes(name),
    schema,
  }));
  return [...parameters.filter((parameter) => parameter.in !== 'header'), ...fields];
}

/** A value that the contract itself offers. Free text is never made up. */
export function contractValue(schema: JsonSchema): unknown {
  const { type, items, ...keywords } = resolved(schema);
  const [example] = (keywords.examples ?? keywords.enum ?? []) as unknown[];
  const stated = keywords.const ?? example ?? keywords.default;
  if (stated !== undefined) return stated;
  if (type === 'boolean') return true;
  if (type === 'integer' || type === 'number') return keywords.minimum;
  const item = items && contractValue(items);
  return item === undefined ? undefined : [item];
}

export function toCall(operation: Operation, inputs: Inputs): Call {
  const placed = (place: string) =>
    inputsOf(operation)
      .filter((input) => input.in === place && inputs[input.name] !== undefined)
      .map(({ name }) => [name, inputs[name]] as const);
  const path = operation.path.replace(/\{(.+?)\}/g, (_, name: string) =>
    encodeURIComponent(String(inputs[name])),
  );
  const query = new URLSearchParams(
    placed('query').flatMap(([name, value]) => [value].flat().map((one) => [name, String(one)])),
  );
  return {
    method: operation.method,
    path: query.size > 0 ? `${path}?${query}` : path,
    body: operation.body && Object.fromEntries(placed('body')),
  };
}
