import type {
  OperationId,
  PathParams,
  QueryParams,
  RequestBody,
  ResponseBody,
  Schemas,
} from '@parapet/api-contract';
import type { Rule as AnyRule, ScenarioSource, TimelineStep } from '@parapet/mock-platform';

/** Some of a value's fields. One item stands for a list that holds it. */
type Wanted<Value> = Value extends readonly (infer Item)[]
  ? readonly Wanted<Item>[] | Exclude<Item, object>
  : Value extends object
    ? { [Key in keyof Value]?: Wanted<Value[Key]> }
    : Value;

/** A JSON merge patch: `null` removes a field, and a list replaces the whole list. */
type MergePatch<Value> = Value extends readonly unknown[]
  ? Value
  : Value extends object
    ? { [Key in keyof Value]?: MergePatch<Value[Key]> | null }
    : Value;

type Effects = Omit<AnyRule, 'operation' | 'when' | 'body' | 'patch' | 'offContract'>;

interface Condition<Id extends OperationId> {
  path?: Wanted<PathParams<Id>>;
  query?: Wanted<QueryParams<Id>>;
  headers?: Record<string, string>;
  body?: Wanted<RequestBody<Id>>;
}

interface OnContractRule<Id extends OperationId> extends Effects {
  operation: Id;
  /** What a call must hold. */
  when?: Condition<Id>;
  /** Answer with this body. Nothing is written. */
  body?: ResponseBody<Id> | (Schemas['ErrorBody'] & { info?: { number: number } });
  /** Do the call, and lay this over its answer. */
  patch?: MergePatch<ResponseBody<Id>>;
  offContract?: false;
}

interface OffContractRule<Id extends OperationId> extends Omit<AnyRule, 'when'> {
  operation: Id;
  when?: Condition<Id>;
  offContract: true;
}

/** For every operation, or for one named by its method and path. Only the mock checks it. */
interface UntypedRule extends AnyRule {
  operation: '*' | `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`;
}

/** `Rule` is any rule, and `Rule<'listAlerts'>` one with the types of that operation. */
export type Rule<
  Id extends OperationId | '*' = OperationId | '*',
  OffContract extends boolean = boolean,
> = Id extends OperationId
  ? OffContract extends true
    ? OffContractRule<Id>
    : OnContractRule<Id>
  : UntypedRule;

/** How a world differs from the one that it `extends`: the fields of a scenario file. */
export interface Scenario extends Omit<ScenarioSource, 'rules' | 'timeline' | 'replay'> {
  rules?: Rule[];
  timeline?: (Omit<TimelineStep, 'rule'> & { rule?: Rule })[];
}
