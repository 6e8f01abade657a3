import type { Operation } from '@parapet/api-contract/operations';
import { contractValue, inputsOf, type Input, type Inputs } from './inputs';
import { KIND_OF_INPUT, RECIPES } from './recipes';
import type { Samples } from './samples';

/** Names that mean something else in every answer. */
const AMBIGUOUS = new Set(['id', 'key', 'name', 'type', 'text', 'token', 'value', 'version']);

/** Ids that URL parsing folds out of a path, which would call another operation. */
const FOLDS_AWAY = /^\.{0,2}$/;

function valuesFor(
  operation: Operation,
  { name, schema, example }: Input,
  samples: Samples,
): unknown[] {
  const kind = KIND_OF_INPUT[name];
  const objects = kind ? samples.objects(kind) : [];
  const stated = example ?? contractValue(schema);
  // A platform may know only the objects that it has seen, and so not the contract's example.
  if (stated !== undefined) return [...objects, stated];
  const [listPath = ''] = operation.path.split(`/{${name}}`);
  const listed = listPath === operation.path ? [] : samples.list(listPath);
  return [
    ...objects,
    ...listed.flatMap((row) => row[name] ?? row.id ?? []),
    ...(AMBIGUOUS.has(name) ? [] : samples.field(name)),
  ];
}

/** The inputs worth trying for an operation, the best first, or what is missing to make any. */
export function candidatesFor(
  operation: Operation,
  samples: Samples,
  given?: Inputs,
): Inputs[] | { needs: string } {
  const recipe = given ? undefined : RECIPES[operation.id];
  let candidates = recipe ? recipe.candidates(samples) : [given ?? {}];
  if (recipe && candidates.length === 0) return recipe;

  for (const input of inputsOf(operation)) {
    const { name, required } = input;
    if (required && candidates.some((inputs) => !(name in inputs))) {
      const values = [...new Set(valuesFor(operation, input, samples))];
      const earlier = candidates;
      const count = values.length && Math.max(values.length, earlier.length);
      candidates = Array.from({ length: count }, (_, index) => ({
        [name]: values[index % values.length],
        ...earlier[index % earlier.length],
      }));
    }
    if (input.in === 'path') {
      candidates = candidates.filter((inputs) => !FOLDS_AWAY.test(String(inputs[name])));
    }
    if (candidates.length === 0) return { needs: `a sample ${name}` };
  }
  return candidates;
}
