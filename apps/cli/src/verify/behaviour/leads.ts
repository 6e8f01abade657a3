import { operations, type Operation } from '@parapet/api-contract/operations';
import type { Asked } from '../ask';
import { candidatesFor } from '../candidates';
import { inputsOf, OBJECT_KINDS, type Inputs } from '../inputs';
import { rowsOf } from '../lists/rows';
import { KIND_OF_INPUT, KIND_OF_ROW } from '../recipes';
import { isRow, Samples, type Row } from '../samples';

/** An id that a list gave, and a call that must find it. */
export interface Lead {
  id: string;
  /** For an object, which the platform may not offer. */
  kind?: string;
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
    return { id, operation, inputs: { [name]: id } };
  });
}

function objectsIn(value: unknown): { kind: string; id: string }[] {
  if (!isRow(value)) return [];
  const { kind, id, name } = value;
  const isObject = typeof kind === 'string' && OBJECT_KINDS.includes(kind) && name !== undefined;
  const inner = Object.values(value).flatMap(objectsIn);
  return isObject && typeof id === 'string' ? [{ kind, id }, ...inner] : inner;
}

/** An object has a summary, and the operations of its kind describe it. */
function objectLeads({ kind, id }: { kind: string; id: string }): Lead[] {
  const isDescribed = kind !== 'file' || !FILE_WITHOUT_SHA1.test(id);
  const general = ['getObjectSummary', ...(isDescribed ? [] : ['getObjectEvidence'])];
  const samples = new Samples({ objects: { [kind]: [id] } });
  return FINDERS.flatMap((operation): Lead | [] => {
    if (general.includes(operation.id)) return { id, kind, operation, inputs: { kind, id } };
    const candidates = isDescribed && operation.offer === kind && candidatesFor(operation, samples);
    const [inputs] = Array.isArray(candidates) ? candidates : [];
    return inputs ? { id, kind, operation, inputs } : [];
  });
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
