import bundle from './generated/openapi.json';
import type { JsonSchema } from './json-schema';
import type { OperationId } from './types';

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  schema: JsonSchema;
  /** On a list's filter: the field that must equal it, or `true` if the rows do not show it. */
  'x-filter'?: string | true;
  /** The filter's value that selects the rows where that field is null. */
  'x-filter-null'?: string;
}

export interface Operation {
  id: OperationId;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With placeholders, as in `/things/{id}`. */
  path: string;
  summary: string;
  tier: 'core' | 'extension';
  extension?: string;
  /** The flag or object kind of `Offers` that it belongs to. */
  offer?: string;
  safe: boolean;
  right?: string;
  /** The field that a list is sorted by unless asked otherwise, with a minus for descending. */
  order?: string;
  /** The field of a list's rows that `from` and `to` bound. */
  period?: string;
  /** A field that a list's `keyword` searches, where its rows have no `name`. */
  keyword?: string;
  security: 'session' | 'bearer' | 'none';
  parameters: Parameter[];
  body?: { required: boolean; schema: JsonSchema };
  /** Whether the request's body is a file of any size, sent as `application/octet-stream`. */
  upload: boolean;
  /** By status, or by a range such as `5XX`. `null` is an answer with no JSON body. */
  responses: Record<string, JsonSchema | null>;
}

type Referable<Value> = Value | { $ref: string };
interface Message {
  required?: boolean;
  content?: Record<string, { schema: JsonSchema }>;
}
interface OperationObject {
  operationId: OperationId;
  summary: string;
  'x-tier': Operation['tier'];
  'x-extension'?: string;
  'x-offer'?: string;
  'x-safe'?: boolean;
  'x-right'?: string;
  'x-order'?: string;
  'x-period'?: string;
  'x-keyword'?: string;
  security?: object[];
  parameters?: Referable<Parameter>[];
  requestBody?: Referable<Message>;
  responses: Record<string, Referable<Message>>;
}
type PathItem = { parameters?: Referable<Parameter>[] } & {
  [Method in Lowercase<Operation['method']>]?: OperationObject;
};
interface Contract {
  'x-sign-in': Record<'login' | 'logout', { path: string }> & { tokenCookie: { name: string } };
  'x-menu-ids': { id: number; path?: string; title: string }[];
  paths: Record<string, PathItem>;
  components: { schemas: Record<string, JsonSchema> } & Record<string, Record<string, unknown>>;
}

/** The bundled OpenAPI document. */
export const contract = bundle as unknown as Contract;

function resolve<Value extends object>(value: Referable<Value>): Value {
  if (!('$ref' in value)) return value;
  const [section = '', name = ''] = value.$ref.split('/').slice(-2);
  return contract.components[section]?.[name] as Value;
}

const jsonOf = (message: Message) => message.content?.['application/json']?.schema;

function securityOf({ security }: OperationObject): Operation['security'] {
  if (security?.length === 0) return 'none';
  return security?.some((scheme) => 'bearerToken' in scheme) ? 'bearer' : 'session';
}

function operationsAt(path: string, item: PathItem): Operation[] {
  return (['get', 'post', 'put', 'patch', 'delete'] as const).flatMap((method) => {
    const source = item[method];
    if (!source) return [];
    const body = resolve(source.requestBody ?? {});
    const bodySchema = jsonOf(body);
    return {
      id: source.operationId,
      method: method.toUpperCase() as Operation['method'],
      path,
      summary: source.summary,
      tier: source['x-tier'],
      extension: source['x-extension'],
      offer: source['x-offer'],
      safe: source['x-safe'] === true,
      right: source['x-right'],
      order: source['x-order'],
      period: source['x-period'],
      keyword: source['x-keyword'],
      security: securityOf(source),
      parameters: [...(item.parameters ?? []), ...(source.parameters ?? [])].map(resolve),
      body: bodySchema && { required: body.required === true, schema: bodySchema },
      upload: body.content?.['application/octet-stream'] !== undefined,
      responses: Object.fromEntries(
        Object.entries(source.responses).map(([status, response]) => [
          status,
          jsonOf(resolve(response)) ?? null,
        ]),
      ),
    };
  });
}

export const operations: readonly Operation[] = Object.entries(contract.paths).flatMap(
  ([path, item]) => operationsAt(path, item),
);

/** Every extension that the contract describes. */
export const extensionNames = [...new Set(operations.flatMap(({ extension }) => extension ?? []))];

/** Finds an operation by its id, or by its method and path as in `GET /ui/uic/v3/menu`. */
export const findOperation = (name: string) =>
  operations.find(({ id, method, path }) => name === id || name === `${method} ${path}`);

/** A GET that is not safe only costs quota, or marks something as read. */
export const isWrite = ({ method, safe }: Operation) => method !== 'GET' && !safe;

export const successStatus = ({ responses }: Operation) =>
  Number(Object.keys(responses).find((status) => status.startsWith('2')));

/** The schema of an answer: `null` when it has no body, `undefined` for an undocumented status. */
export const responseSchema = ({ responses }: Operation, status: number) =>
  status in responses ? responses[status] : responses[`${Math.floor(status / 100)}XX`];
