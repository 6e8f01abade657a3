import type { JsonSchema } from '@parapet/api-contract/json-schema';
import { schemaCheck } from '@parapet/api-contract/validators';
import { refuse } from '../data/scenarios/error';
import { toMistakes } from '../data/scenarios/mistakes';

/** Gives back input that fits the schema, and refuses any other with a 400 that names the field. */
export function reader<Input>(schema: JsonSchema): (value: unknown) => Input {
  return (value = {}) => {
    refuse(toMistakes(schemaCheck(schema, 'closed')(value, '')));
    return value as Input;
  };
}
