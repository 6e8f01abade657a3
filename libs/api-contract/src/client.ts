import createFetchClient, { type Client, type MiddlewareCallbackParams } from 'openapi-fetch';
import { ApiError, type ApiErrorDetails } from './api-error';
import type { paths } from './generated/schema';
import type { StrictClient } from './strict-client';

export const REQUEST_TIMEOUT_MS = 30_000;

/** A fixed value, or one looked up for each call from the contract's path. */
type Provided = string | ((path: string) => string | undefined);

export interface ClientOptions {
  /** The platform's origin. A browser may leave it out to use its own. */
  baseUrl?: string;
  token?: Provided;
  targetCustomer?: Provided;
  timeoutMs?: number;
}

/** Any openapi-fetch client for the contract. `createClient` gives the narrower `StrictClient`. */
export type ParapetClient = Client<paths>;

interface FailureBody {
  error?: { code?: number; message?: string; causes?: ApiErrorDetails['causes'] };
  info?: { number?: number };
}

const current = (value: Provided | undefined, path: string) =>
  typeof value === 'function' ? value(path) : value;

// `crypto.randomUUID` is missing on plain HTTP origins, such as a mock on another machine.
const newTraceId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

function parseJson(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** Reads the whole answer within the time limit, which only a body asked for as a stream escapes. */
async function exchange(request: Request, timeoutMs: number, asStream: boolean) {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutMs);
  try {
    const signal = AbortSignal.any([request.signal, deadline.signal]);
    const response = await fetch(request, { signal });
    return { response, bytes: asStream && response.ok ? undefined : await response.arrayBuffer() };
  } catch (error) {
    if (request.signal.aborted) throw error;
    return deadline.signal.aborted ? 'timeout' : 'network';
  } finally {
    clearTimeout(timer);
  }
}

async function send(call: MiddlewareCallbackParams, options: ClientOptions): Promise<Response> {
  const { request, schemaPath: path } = call;
  const { timeoutMs = REQUEST_TIMEOUT_MS } = options;
  const traceId = request.headers.get('x-trace-id') ?? newTraceId();
  const failed = (message: string, details: Omit<ApiErrorDetails, 'traceId' | 'method' | 'path'>) =>
    new ApiError(message, { ...details, traceId, method: request.method, path });

  // URL parsing folds these away, which would call another operation.
  if (Object.values(call.params.path ?? {}).some((id) => id === '.' || id === '..' || id === '')) {
    throw failed('An id in a path cannot be empty, "." or "..".', {
      failure: 'request',
      status: 0,
    });
  }

  const headers = {
    'x-trace-id': traceId,
    'x-session-token': current(options.token, path),
    'x-target-customer': current(options.targetCustomer, path),
  };
  for (const [name, value] of Object.entries(headers)) {
    if (value && !request.headers.has(name)) request.headers.set(name, value);
  }

  const answer = await exchange(request, timeoutMs, call.options.parseAs === 'stream');
  if (answer === 'timeout') {
    throw failed(`No answer within ${timeoutMs} ms.`, { failure: answer, status: 0 });
  }
  if (answer === 'network') {
    throw failed('The platform cannot be reached.', { failure: answer, status: 0 });
  }

  const { response, bytes } = answer;
  if (!bytes) return response;
  const { status } = response;
  const body = parseJson(bytes);
  if (!response.ok) {
    const { error, info } = (body ?? {}) as FailureBody;
    const code = error?.code ?? info?.number;
    const causes = Array.isArray(error?.causes) ? error.causes : undefined;
    throw failed(error?.message ?? `HTTP ${status}`, {
      failure: 'http',
      status,
      code,
      causes,
      headers: response.headers,
    });
  }
  if (status !== 204 && call.options.parseAs === 'json' && body == null) {
    throw failed('The answer is not valid JSON.', { failure: 'malformed', status });
  }
  return new Response(status === 204 ? null : bytes, { status, headers: response.headers });
}

/** A typed client whose calls either succeed or throw an `ApiError`. */
export function createClient(options: ClientOptions = {}): StrictClient {
  const client = createFetchClient<paths>({ baseUrl: options.baseUrl });
  client.use({ onRequest: (call) => send(call, options) });
  return client as unknown as StrictClient;
}
