import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import type {
  ExtensionOperations,
  OperationId,
  operations,
  PathParams,
  QueryParams,
  RequestBody,
  ResponseBody,
} from '@parapet/api-contract';
import type { Download } from './download';

type Upload = { requestBody: { content: { 'application/octet-stream': unknown } } };

/** A request that has passed the contract and the platform's own checks of access. */
export interface Call<Id extends OperationId> {
  path: PathParams<Id>;
  query: QueryParams<Id>;
  /** An upload is an unread stream of any length, which fails if the sender breaks off. */
  body: operations[Id] extends Upload ? Readable : RequestBody<Id>;
  headers: IncomingHttpHeaders;
  /** Where the caller reached the platform, such as `http://127.0.0.1:4400`. */
  origin: string;
  /** The address that the call came from. */
  callerIp: string;
  /** For slow work: aborts when the caller stops waiting. */
  abandoned: () => AbortSignal;
}

type Answer<Id extends OperationId> = 204 extends keyof operations[Id]['responses']
  ? undefined
  : [ResponseBody<Id>] extends [undefined]
    ? Download
    : ResponseBody<Id>;

export type Handler<Id extends OperationId, Context> = [Answer<Id>] extends [undefined]
  ? (call: Call<Id> & Context) => void | Promise<void>
  : (call: Call<Id> & Context) => Answer<Id> | Promise<Answer<Id>>;

export type Extension = keyof ExtensionOperations;
type Offered<Extensions extends Extension> = Exclude<
  OperationId,
  ExtensionOperations[Exclude<Extension, Extensions>]
>;

/** One for each core operation, and for each operation of these extensions. */
export type Handlers<Context, Extensions extends Extension = Extension> = {
  [Id in Offered<Extensions>]: Handler<Id, Context>;
};

/** Write `satisfies HandlerGroup<Context>`, so that the compiler knows which ones a file has. */
export type HandlerGroup<Context> = Partial<Handlers<Context>>;
