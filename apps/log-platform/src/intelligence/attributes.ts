import type { Schemas } from '@parapet/api-contract';
import type { JsonSchema } from '@parapet/api-contract/json-schema';
import { contract } from '@parapet/api-contract/operations';
import { schemaCheck } from '@parapet/api-contract/validators';

const propertiesOf = (schema?: JsonSchema) =>
  (schema?.properties ?? {}) as Record<string, JsonSchema>;

const properties = propertiesOf(
  propertiesOf(contract.components.schemas.ExternalReport).attributes,
);

/** Of a report's many attributes, those that the contract has, where they have its shape. */
export function knownAttributes(attributes: object): Schemas['ExternalReport']['attributes'] {
  const given = new Map<string, unknown>(Object.entries(attributes));
  const fitting = Object.entries(properties).filter(
    ([name, schema]) =>
      given.has(name) && schemaCheck(schema, 'open')(given.get(name), name).length === 0,
  );
  return Object.fromEntries(fitting.map(([name]) => [name, given.get(name)]));
}
