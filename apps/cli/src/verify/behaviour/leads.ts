import { operations, type Operation } from '@parapet/api-contract/operations';
import type { Asked } from '../ask';
import { candidatesFor } from '../candidates';
import { inputsOf, OBJECT_KINDS, type Inputs } from '../inputs';
import { rowsOf } from '../lists/rows';
import { KIND_OF_INPUT, KIND_OF_ROW } from '../recipes';
import { isRow, Samples, type Row } from '../samples';

/** An id that a list gave, and the calls of which one must find it. */
export interface Lead {
  id: string;
  /** For an object, which the platform may not offer. */
  kind?: string;
  calls: [Call, ...Call[]];
}
interface Call {
  operation: Operation;
  inputs: Inputs;
}

/** `getFile` takes hashes. Only its events describe a file whose SHA-1 is not known. */
const FILE_WITHOUT_SHA1 = /^(sha256|md5|path):/;

const FINDERS = operations.filter(({ safe, responses }) => safe && '404' in responses);

/** The operations whose one required input is the id of a record, in their path. */
const BY_PATH = FINDERS.flatMap((operation) => {
  const [input, ...others] = inputsOf(operation).filter(({ required }) => required);
  if (input?.in !== 'path' || others.length > 0 || input.name in KIND_OF_INPUT) return [];
  const [listPath = ''] = operation.path.split(`/{${input.name}}`);
  // In the rows of other lists, the id of `/alerts/{id}` is `alertId`.
  const alias = input.name === 'id' ? listPath.replace(/.*\/|s$/g, '') + 'Id' : input.name;
  return { operation, name: input.name, listPath, alias: alias.endsWith('Id') ? alias : undefined };
});

function recordLeads(list: Operation, row: Row): Lead[] {
  return BY_PATH.flatMap(({ operation, name, listPath, alias }) => {
    const id = listPath === list.path ? (row[name] ?? row.id) : alias && row[alias];
    // URL parsing would fold a dot out of the path.
    if (typeof id !== 'string' || /^\.{0,2}$/.test(id)) return [];
    return { id, calls: [{ operation, inputs: { [name]: id } }] };
  });
}

function objectsIn(value: unknown): { kind: string; id: string }[] {
  if (!isRow(value)) return [];
  const { kind, id, name } = value;
  const isObject = typeof kind === 'string' && OBJECT_KINDS.includes(kind) && name !== undefined;
  const inner = Object.values(value).flatMap(objectsIn);
  return isObject && typeof id === 'string' ? [{ kind, id }, ...inner] : inner;
}

/** An object has a summary, and its kind's own operation, or one of them, describes it. */
function objectLeads({ kind, id }: { kind: string; id: string }): Lead[] {
  const samples = new Samples({ objects: { [kind]: [id] } });
  const general = (wanted: string) =>
    FINDERS.filter((one) => one.id === wanted).map((operation) => ({
      operation,
      inputs: { kind, id },
    }));
  const own = FINDERS.filter(({ offer }) => offer === kind).flatMap((operation) => {
    const candidates = candidatesFor(operation, samples);
    const [inputs] = Array.isArray(candidates) ? candidates : [];
    return inputs ? { operation, inputs } : [];
  });
  const details =
    kind === 'file' && FILE_WITHOUT_SHA1.test(id) ? general('getObjectEvidence') : own;
  return [details, general('getObjectSummary')].flatMap(([call, ...others]): Lead[] =>
    call ? [{ id, kind, calls: [call, ...others] }] : [],
  );
}

/** Every id in the rows of an answer that the contract has an operation for. */
export function leadsIn({ operation, body }: Asked, most = Infinity): Lead[] {
  if (!operation.safe) return [];
  return rowsOf(body)
    .slice(0, most)
    .flatMap((row) => {
      const kind = KIND_OF_ROW[operation.id]?.(row);
      return [
        ...recordLeads(operation, row),
        ...objectsIn(kind ? { ...row, kind } : row).flatMap(objectLeads),
      ];
    });
}
