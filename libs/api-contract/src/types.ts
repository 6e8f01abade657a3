import type { ExtensionOperations } from './generated/extensions';
import type { components, operations } from './generated/schema';

export type Schemas = components['schemas'];
export type OperationId = keyof operations;
/** An `x-extension` of the contract: a set of operations that a platform may offer. */
export type ExtensionName = keyof ExtensionOperations;

type Json<Message> = Message extends { content: { 'application/json': infer Body } }
  ? Body
  : undefined;
type Responses<Id extends OperationId> = operations[Id]['responses'];

export type RequestBody<Id extends OperationId> = Json<operations[Id]['requestBody']>;
export type ResponseBody<Id extends OperationId> = Json<
  Responses<Id>[keyof Responses<Id> & (200 | 201 | 202 | 204)]
>;
export type PathParams<Id extends OperationId> = operations[Id]['parameters']['path'];
export type QueryParams<Id extends OperationId> = NonNullable<
  operations[Id]['parameters']['query']
>;

export type LiveMessage = Schemas['LiveMessage'];
export type LiveClientMessage = Schemas['LiveClientMessage'];
