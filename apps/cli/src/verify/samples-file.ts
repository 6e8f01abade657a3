import { readFile, stat } from 'node:fs/promises';
import { operations } from '@parapet/api-contract/operations';
import { parseYaml } from '@parapet/api-contract/parse-yaml';
import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { inputsOf, OBJECT_KINDS } from './inputs';

const LARGEST_FILE_BYTES = 1_000_000;

const oneOrMore = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    v.unknown(),
    v.transform((value) => [value].flat()),
    v.array(item),
  );

const id = v.pipe(v.string('must be text; put a number in quotes'), v.trim());

const SamplesFile = v.strictObject(
  {
    objects: v.optional(v.record(v.string(), oneOrMore(id))),
    fields: v.optional(v.record(v.string(), oneOrMore(v.unknown()))),
    operations: v.optional(v.record(v.string(), v.record(v.string(), v.unknown()))),
  },
  'must be one of the sections objects, fields and operations',
);

export type GivenSamples = v.InferOutput<typeof SamplesFile>;

const unknownName = (name: string, what: string, known: string[]) =>
  new Error(
    `"${name}" is not ${what}.${known.length > 0 ? ` The nearest is "${closest(name, known)}".` : ''}`,
  );

export function operationNamed(name: string) {
  const operation = operations.find((each) => each.id === name);
  const known = operations.map((each) => each.id);
  if (!operation) throw unknownName(name, 'an operation id', known);
  return operation;
}

function checkNames(given: GivenSamples) {
  for (const kind of Object.keys(given.objects ?? {})) {
    if (!OBJECT_KINDS.includes(kind)) throw unknownName(kind, 'a kind of object', OBJECT_KINDS);
  }
  for (const [operation, inputs] of Object.entries(given.operations ?? {})) {
    const known = inputsOf(operationNamed(operation)).map(({ name }) => name);
    const stray = Object.keys(inputs).find((name) => !known.includes(name));
    if (stray) throw unknownName(stray, `an input of ${operation}`, known);
  }
}

export async function readSamplesFile(file: string): Promise<GivenSamples> {
  try {
    if ((await stat(file)).size > LARGEST_FILE_BYTES) throw new Error('It is larger than 1 MB.');
    const document = parseYaml(await readFile(file, 'utf8'));
    if (document.errors[0]) throw document.errors[0];
    const parsed = v.safeParse(SamplesFile, document.toJS() ?? {}, { abortEarly: true });
    if (!parsed.success) {
      const [issue] = parsed.issues;
      throw new Error(`${v.getDotPath(issue) ?? 'Its top level'}: ${issue.message}.`);
    }
    checkNames(parsed.output);
    return parsed.output;
  } catch (error) {
    throw new Error(`Cannot use ${file}. ${(error as Error).message}`, { cause: error });
  }
}
