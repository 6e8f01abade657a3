import type {
  OperationId,
  operations,
  PathParams,
  QueryParams,
  RequestBody,
  ResponseBody,
} from '@parapet/api-contract';
import type { JournalEntry } from '@parapet/mock-platform';

type Upload = { requestBody: { content: { 'application/octet-stream': unknown } } };

/** The parts of a call, each required if the contract requires it. */
export type CallInput<Id extends OperationId> = Pick<
  operations[Id]['parameters'],
  'path' | 'query'
> &
  (operations[Id] extends Upload
    ? { body: Blob | Uint8Array | string }
    : operations[Id] extends { requestBody: object }
      ? { body: RequestBody<Id> }
      : { body?: RequestBody<Id> }) & { headers?: Record<string, string>; signal?: AbortSignal };

/** The body of a success. A file comes as a `Blob`. */
export type CallOutput<Id extends OperationId> = 204 extends keyof operations[Id]['responses']
  ? undefined
  : [ResponseBody<Id>] extends [undefined]
    ? Blob
    : ResponseBody<Id>;

/** A function for each operation id. A failed call throws an `ApiError`. */
export type Api = {
  [Id in OperationId]: object extends CallInput<Id>
    ? (input?: CallInput<Id>) => Promise<CallOutput<Id>>
    : (input: CallInput<Id>) => Promise<CallOutput<Id>>;
};

/** A line of the journal, with what was sent and answered in the contract's types. */
export interface Call<Id extends OperationId = OperationId> extends JournalEntry {
  path: PathParams<Id>;
  query: QueryParams<Id>;
  /** Absent too when it was not JSON, or `truncated`. */
  body: RequestBody<Id>;
  /** The body of a success. That of a failure is in `responseBody`. */
  response?: ResponseBody<Id>;
}
