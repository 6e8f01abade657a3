import { refName, type JsonSchema } from '@parapet/api-contract/json-schema';
import { contract, type Operation } from '@parapet/api-contract/operations';
import { object } from '../schema-parts';

export const PARTS = ['path', 'query', 'body'] as const;
export type Part = (typeof PARTS)[number];

/** Every plain schema that a value may have to fit, with references and unions laid flat. */
const shapesOf = (schemas: JsonSchema[]): JsonSchema[] => [
  ...new Set(
    schemas.flatMap((schema) => {
      const { $ref, allOf = [], anyOf = [], oneOf = [] } = schema;
      const named = $ref ? [contract.components.schemas[refName($ref)] ?? {}] : [];
      const parts = [...named, ...allOf, ...anyOf, ...oneOf];
      // A branch that only says what is required has no shape of its own.
      const hasShape = schema.type ?? schema.properties ?? (!parts.length && !schema.required);
      return [...(hasShape ? [schema] : []), ...shapesOf(parts)];
    }),
  ),
];

export const takesAnything = ({ type, properties, ...schema }: JsonSchema) =>
  !type && !properties && !('enum' in schema) && !('const' in schema);

export const mayBe = ({ type, properties }: JsonSchema, wanted: 'object' | 'array') =>
  [type ?? (properties && 'object')].flat().includes(wanted);

export const itemsOf = (shapes: JsonSchema[]) =>
  shapesOf(
    shapes.flatMap<JsonSchema>((shape) => (mayBe(shape, 'array') ? (shape.items ?? {}) : [])),
  );

export const fieldNamesOf = (shapes: JsonSchema[]) => [
  ...new Set(shapes.flatMap(({ properties = {} }) => Object.keys(properties))),
];

/** None if no shape has such a field. */
export function fieldOf(shapes: JsonSchema[], name: string) {
  const objects = shapes.filter((shape) => mayBe(shape, 'object'));
  const isListed = objects.some(({ properties }) => properties);
  return shapesOf(
    objects.flatMap<JsonSchema>(({ properties = {}, additionalProperties: others = !isListed }) => {
      if (Object.hasOwn(properties, name)) return properties[name] ?? [];
      return others === true ? {} : others || [];
    }),
  );
}

export function partOf({ parameters, body }: Operation, part: Part | 'header'): JsonSchema[] {
  if (part === 'body') return body ? shapesOf([body.schema]) : [];
  const own = parameters.filter((parameter) => parameter.in === part);
  return [object(Object.fromEntries(own.map(({ name, schema }) => [name, schema])))];
}
