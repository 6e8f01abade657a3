import { Ajv2020, type Options, type ValidateFunction } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { closeSchema, renameRefs, type JsonSchema } from './json-schema';
import { contract, responseSchema, type Operation, type Parameter } from './operations';
import { stopEarly, untilEnough } from './stop-early';
import { toViolations, type Violation } from './violations';

export type { Violation };

/** `open` lets an object have further fields, as any platform may. `closed` refuses them. */
export type Mode = 'open' | 'closed';

/** Returns what is wrong with a value, naming its fields from `root`. */
export type Check = (value: unknown, root: string) => readonly Violation[];

const NONE: readonly Violation[] = [];
const { schemas } = contract.components;

/** Makes checks that compile on first use, so that starting up costs almost nothing. */
function checker(mode: Mode, options?: Options) {
  const prepare = (schema: JsonSchema) =>
    stopEarly(
      renameRefs(mode === 'closed' ? closeSchema(schema, schemas) : schema, (name) => name),
    );
  const checks = new WeakMap<JsonSchema, Check>();
  let ajv: Ajv2020 | undefined;

  function compile(schema: JsonSchema) {
    if (!ajv) {
      ajv = new Ajv2020({
        strict: true,
        strictRequired: false,
        allowUnionTypes: true,
        allErrors: true,
        verbose: true,
        // The contract's lint has checked the schemas themselves.
        meta: false,
        validateSchema: false,
        inlineRefs: 4,
        code: { optimize: false },
        keywords: [untilEnough],
        ...options,
      });
      addFormats(ajv);
      for (const [name, each] of Object.entries(schemas)) ajv.addSchema(prepare(each), name);
    }
    return ajv.compile(prepare(schema));
  }

  return (schema: JsonSchema): Check => {
    let check = checks.get(schema);
    if (!check) {
      let validate: ValidateFunction | undefined;
      check = (value, root) => {
        validate ??= compile(schema);
        return validate(value) ? NONE : toViolations(validate.errors ?? [], root);
      };
      checks.set(schema, check);
    }
    return check;
  };
}

const checkers = { open: checker('open'), closed: checker('closed') };
// Parameters arrive as text, so these checks also convert them and fill in defaults.
const textChecker = checker('open', { coerceTypes: 'array', useDefaults: true });

/** A check for any schema, which may refer to the contract's by `#/components/schemas/Name`. */
export const schemaCheck = (schema: JsonSchema, mode: Mode) => checkers[mode](schema);

const violation = (field: string, rule: string, problem: string): Violation[] => [
  { field, rule, message: `${field} ${problem}.`, path: [] },
];

export function validateResponse(operation: Operation, status: number, body: unknown, mode: Mode) {
  const schema = responseSchema(operation, status);
  if (schema === undefined) return violation('status', 'status', `${status} is not documented`);
  if (schema !== null) return checkers[mode](schema)(body, 'body');
  return body === undefined ? NONE : violation('body', 'content', 'must be empty');
}

export interface RequestParts {
  path: Record<string, unknown>;
  query: Record<string, unknown>;
  /** With names in lower case. */
  headers: Record<string, unknown>;
  body: unknown;
}

function parameterCheck(operation: Operation, place: Parameter['in'], closed = false): Check {
  const parameters = operation.parameters.filter((parameter) => parameter.in === place);
  const key = ({ name }: Parameter) => (place === 'header' ? name.toLowerCase() : name);
  return textChecker({
    type: 'object',
    properties: Object.fromEntries(parameters.map((each) => [key(each), each.schema])),
    required: parameters.filter(({ required }) => required).map(key),
    additionalProperties: !closed,
  });
}

const NO_FIELDS: JsonSchema = { type: 'object', properties: {} };

/** Checks requests to one operation. It converts `path` and `query` to their types, in place. */
export function requestValidator(operation: Operation, mode: Mode) {
  const checkPath = parameterCheck(operation, 'path');
  const checkQuery = parameterCheck(operation, 'query', mode === 'closed');
  const checkHeaders = parameterCheck(operation, 'header');
  const checkBody: Check = operation.upload
    ? () => NONE
    : checkers[mode](operation.body?.schema ?? NO_FIELDS);
  const noBody = operation.body?.required ? violation('body', 'required', 'is required') : NONE;

  return ({ path, query, headers, body }: RequestParts): Violation[] => [
    ...checkPath(path, 'path'),
    ...checkQuery(query, 'query'),
    ...checkHeaders(headers, 'header'),
    ...(body === undefined ? noBody : checkBody(body, 'body')),
  ];
}
