import type { Client, FetchOptions, FetchResponse, ParseAs } from 'openapi-fetch';
import type { paths } from './generated/schema';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

type PathsWith<Verb extends Method> = {
  [Path in keyof paths]: paths[Path] extends Record<Verb, object> ? Path : never;
}[keyof paths];

/** Those whose calls need nothing but the path. */
type BarePaths<Verb extends Method> = {
  [Path in PathsWith<Verb>]: object extends FetchOptions<paths[Path][Verb]> ? Path : never;
}[PathsWith<Verb>];

type Answered<Operation, As> = FetchResponse<
  Operation & object,
  As extends ParseAs ? { parseAs: As } : object,
  `${string}/${string}`
>;

type Field<Union, Key extends string> = Union extends Record<Key, infer Value> ? Value : never;

/** The second shape never comes. It is there so that code which looks at `error` compiles. */
type Outcome<Answer> = { response: Response } & (
  | {
      data: Field<Answer, 'data'>;
      /** @deprecated Never set: a failed call throws an `ApiError`. */
      error: never;
    }
  | {
      data: never;
      /** @deprecated Never set: a failed call throws an `ApiError`. */
      error: Field<Answer, 'error'>;
    }
);

type Result<Operation, As = 'json'> = Promise<Outcome<Answered<Operation, As>>>;

/** Not a type parameter, as it is in openapi-fetch, so that the compiler refuses unknown keys. */
type InitAt<Verb extends Method, Path extends keyof paths, As> =
  | (FetchOptions<paths[Path][Verb]> & { parseAs?: As; [option: string]: unknown })
  | (Path extends BarePaths<Verb> ? undefined : never);

interface Caller<Verb extends Method> {
  <Path extends BarePaths<Verb>>(url: Path): Result<paths[Path][Verb]>;
  <Path extends PathsWith<Verb>, const As = 'json'>(
    url: Path,
    init: InitAt<Verb, Path, As>,
  ): Result<paths[Path][Verb], As>;
}

interface AnyCaller {
  <Verb extends Method, Path extends BarePaths<Verb>>(
    method: Verb,
    url: Path,
  ): Result<paths[Path][Verb]>;
  <Verb extends Method, Path extends PathsWith<Verb>, const As = 'json'>(
    method: Verb,
    url: Path,
    init: InitAt<Verb, Path, As>,
  ): Result<paths[Path][Verb], As>;
}

/** An openapi-fetch client whose types know that a failed call throws, and refuse a misspelt key. */
export interface StrictClient extends Omit<Client<paths>, Uppercase<Method> | 'request'> {
  request: AnyCaller;
  GET: Caller<'get'>;
  POST: Caller<'post'>;
  PUT: Caller<'put'>;
  PATCH: Caller<'patch'>;
  DELETE: Caller<'delete'>;
}
