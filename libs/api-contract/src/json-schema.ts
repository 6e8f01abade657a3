export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | boolean;
  required?: string[];
  items?: JsonSchema;
  allOf?: JsonSchema[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  then?: JsonSchema;
  [keyword: string]: unknown;
}

export type NamedSchemas = Record<string, JsonSchema>;

export const refName = (ref: string) => ref.slice(ref.lastIndexOf('/') + 1);

type Change = (schema: JsonSchema) => JsonSchema;

export const mapSchemas = (schemas: NamedSchemas, change: Change): NamedSchemas =>
  Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, change(schema)]));

/** A copy with `change` applied to the schemas of its fields and items, and `branch` to its parts. */
export function mapChildren(schema: JsonSchema, change: Change, branch = change): JsonSchema {
  const { properties, additionalProperties, items, allOf, anyOf, oneOf, then } = schema;
  return {
    ...schema,
    ...(properties && { properties: mapSchemas(properties, change) }),
    ...(typeof additionalProperties === 'object' && {
      additionalProperties: change(additionalProperties),
    }),
    ...(items && { items: change(items) }),
    ...(then && { then: change(then) }),
    ...(allOf && { allOf: allOf.map(branch) }),
    ...(anyOf && { anyOf: anyOf.map(branch) }),
    ...(oneOf && { oneOf: oneOf.map(branch) }),
  };
}

/** A copy whose references are what `rename` makes of each schema's name. */
export function renameRefs(schema: JsonSchema, rename: (name: string) => string): JsonSchema {
  const { discriminator, ...copy } = mapChildren(schema, (child) => renameRefs(child, rename));
  return copy.$ref ? { ...copy, $ref: rename(refName(copy.$ref)) } : copy;
}

/** A copy in which an object may have only the fields that it lists. */
export function closeSchema(schema: JsonSchema, named: NamedSchemas): JsonSchema {
  const close: Change = (child) => closeSchema(child, named);
  // One part of a composed object must tolerate the fields of the others.
  const openPart: Change = ({ $ref, ...part }) => {
    const own = mapChildren(part, close, openPart);
    if (!$ref) return own;
    return { ...own, allOf: [openPart(named[refName($ref)] ?? {}), ...(own.allOf ?? [])] };
  };

  const { properties, allOf, anyOf, oneOf, $ref } = schema;
  if ('additionalProperties' in schema) return mapChildren(schema, close);
  if (allOf || (properties && (anyOf ?? oneOf ?? $ref))) {
    return { type: 'object', ...openPart(schema), unevaluatedProperties: false };
  }
  return { ...mapChildren(schema, close), ...(properties && { additionalProperties: false }) };
}
