import type { OperationId, Schemas, StrictClient } from '@parapet/api-contract';
import type {
  ListedRule,
  LivePush,
  PersonSeed,
  ScenarioObject,
  SocketAction,
  WorldInfo,
} from '@parapet/mock-platform';
import type { Api, Call } from './operation-types';
import type { Rule, Scenario } from './scenario-types';

export interface WorldOptions {
  /** A scenario's name, or its fields. */
  scenario?: string | Scenario;
  seed?: number;
  /** Given, the clock stands still at this time between moves. */
  now?: number | string | Date;
  /** Refuses a rule or step that would do nothing. On unless you turn it off. */
  strict?: boolean;
}

/** Someone who is signed in to a world. */
export interface Session {
  userName: string;
  /** For the `x-session-token` header. */
  token: string;
  /** Calls by method and path. */
  client: StrictClient;
  /** Calls by operation id, which give the answer's body. */
  api: Api;
  /** An address that signs a browser in as this person, and goes on to a page of the console. */
  signInUrl: (path?: string) => string;
}

export interface AddedRule extends ListedRule {
  remove: () => Promise<void>;
}

export interface AddedObject {
  kind: ScenarioObject['kind'];
  id: string;
  name: string;
}

/** One test's own platform, signed in as its scenario's account. */
export interface World extends Session {
  id: string;
  /** The mock's origin. */
  url: string;
  /** What in its scenario does nothing. A strict world has none. */
  warnings: string[];
  /** Makes calls slow, fail or answer otherwise. The first rule that matches applies. */
  rule: <OffContract extends boolean = false>(
    rule: { offContract?: OffContract } & Rule<OperationId | '*', OffContract>,
  ) => Promise<AddedRule>;
  /** Moves the clock forward, fires what falls due, and gives the new time. */
  advance: (ms: number) => Promise<number>;
  /** Sends a live message to everyone or to one user name, and gives the number of sockets. */
  push: (message: LivePush, to?: { person?: string }) => Promise<number>;
  /** Adds objects and alerts, or changes the given fields of those that exist. */
  addObjects: (objects: ScenarioObject[], to?: { customer?: string }) => Promise<AddedObject[]>;
  /** The object of this kind with this name, or without a name the first of its kind. */
  object: (kind: Schemas['ObjectKind'], name?: string) => Promise<Schemas['ObjectRef']>;
  /** The latest calls, the oldest first: all, or those of one operation. */
  journal: <Id extends OperationId>(operation?: Id) => Promise<Call<Id>[]>;
  /** How many calls an operation has had, those that have left the journal included. */
  count: (operation: OperationId) => Promise<number>;
  /** Takes a user name, the name of a scenario such as `read-only`, or a new colleague. */
  signIn: (person?: string | PersonSeed, as?: { customer?: string }) => Promise<Session>;
  /** Throws if a call matched no operation or broke the contract, or, if asked, a rule met no call. */
  assertClean: (options?: { rulesUsed?: boolean }) => Promise<void>;
  sockets: (action: SocketAction) => Promise<void>;
  info: () => Promise<WorldInfo>;
  /** Back to the start. Tokens stay valid. */
  reset: () => Promise<void>;
  /** Any other call of this world's control API, such as `control('GET', '/rules')`. */
  control: <Answer = unknown>(method: string, path: string, body?: unknown) => Promise<Answer>;
  /** Deletes the world, unless it is gone already. */
  close: () => Promise<void>;
}

/** A mock that runs here or anywhere else. */
export interface MockConnection {
  url: string;
  /** Makes a world, from options or from a scenario's name. */
  world: (options?: WorldOptions | string) => Promise<World>;
}
