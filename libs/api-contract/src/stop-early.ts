import { _, type CodeKeywordDefinition } from 'ajv/dist/2020.js';
import { mapChildren, type JsonSchema } from './json-schema';
import { MOST_VIOLATIONS } from './violations';

const KEYWORD = 'untilEnough';

/**
 * Ajv names either one mistake or all, and gathering all takes time with the square of their number.
 * This keyword leaves the loop over a list or a map once enough are known. It does so only after an
 * entry that has failed, so the verdict is the same, in a branch of a union too.
 */
export const untilEnough: CodeKeywordDefinition = {
  keyword: KEYWORD,
  schemaType: 'object',
  trackErrors: true,
  code(context) {
    const { gen, errsCount } = context;
    const valid = gen.name('valid');
    context.subschema({ keyword: KEYWORD }, valid);
    gen.if(_`!${valid} && ${errsCount} >= ${MOST_VIOLATIONS}`, () => gen.break());
  },
};

// Each mistake below an entry of a map repeats that entry's name, so a huge name is not entered.
const LONGEST_NAME = 1024;
const shortNames = {
  propertyNames: { maxLength: LONGEST_NAME },
  patternProperties: { [`^[^]{${LONGEST_NAME + 1}}`]: true },
};

/** A copy with that keyword around the entries of each list and map. */
export function stopEarly(schema: JsonSchema): JsonSchema {
  const copy = mapChildren(schema, stopEarly);
  const { items, additionalProperties } = copy;
  return {
    ...copy,
    ...(items && { items: { [KEYWORD]: items } }),
    ...(typeof additionalProperties === 'object' && {
      additionalProperties: { [KEYWORD]: additionalProperties },
      ...(additionalProperties.type !== 'string' && shortNames),
    }),
  };
}
