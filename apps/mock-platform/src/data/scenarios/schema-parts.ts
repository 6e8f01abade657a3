import type { JsonSchema, NamedSchemas } from '@parapet/api-contract/json-schema';
import { contract } from '@parapet/api-contract/operations';

export const ref = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });
export const object = (properties: NamedSchemas, ...required: string[]): JsonSchema => ({
  type: 'object',
  properties,
  required,
});
export const oneOfThese = (...values: string[]): JsonSchema => ({ type: 'string', enum: values });
export const whole = (minimum: number, maximum = 8e15) => ({ type: 'integer', minimum, maximum });

export const text = { type: 'string' };
export const flag = { type: 'boolean' };
export const anyObject = { type: 'object' };
export const list = (items: JsonSchema): JsonSchema => ({ type: 'array', items });
export const about = (description: string, schema: JsonSchema) => ({ ...schema, description });
export const fieldsOf = (name: string) => contract.components.schemas[name]?.properties ?? {};
export const removable = (schema: JsonSchema) => ({
  ...schema,
  type: [String(schema.type), 'null'],
});

/** A union told apart by one field, so that a mistake is reported for the intended shape only. */
export const byField = (field: string, shapes: NamedSchemas): JsonSchema => ({
  type: 'object',
  required: [field],
  properties: { [field]: oneOfThese(...Object.keys(shapes)) },
  additionalProperties: true,
  allOf: Object.entries(shapes).map(([value, then]) => ({
    if: { required: [field], properties: { [field]: { const: value } } },
    then,
  })),
});

export const closed = (properties: NamedSchemas, ...required: string[]) => ({
  ...object(properties, ...required),
  additionalProperties: false,
});
