import {
  closeSchema,
  renameRefs,
  type JsonSchema,
  type NamedSchemas,
} from '@parapet/api-contract/json-schema';
import { contract } from '@parapet/api-contract/operations';
import { scenarioSchema } from './schema';

/** The scenario schema as one file for editors, with the parts of the contract that it uses. */
export function publishedScenarioSchema(): JsonSchema {
  const { schemas } = contract.components;
  const $defs: NamedSchemas = {};
  const standAlone = (schema: JsonSchema): JsonSchema =>
    renameRefs(closeSchema(schema, schemas), (name) => {
      if (!(name in $defs)) {
        $defs[name] = {};
        $defs[name] = standAlone(schemas[name] ?? {});
      }
      return `#/$defs/${name}`;
    });

  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'Parapet scenario',
    ...standAlone(scenarioSchema),
    $defs,
  };
}
