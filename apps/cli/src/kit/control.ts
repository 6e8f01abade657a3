import type { Schemas } from '@parapet/api-contract';

/** The mock has refused a call of its control API. The message names the mistake. */
export class MockError extends Error {
  override readonly name = 'MockError';

  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export function parseJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** Calls the control API at an address such as `http://127.0.0.1:4400/__mock/worlds`. */
export async function control<Answer>(method: string, url: string, body?: unknown) {
  const { origin } = new URL(url);
  const response = await fetch(url, { method, body: JSON.stringify(body) }).catch((cause) => {
    throw new Error(`No mock answers at ${origin}. Is it still running?`, { cause });
  });
  const answer = parseJson(await response.text());
  if (response.ok && (answer !== undefined || response.status === 204)) return answer as Answer;
  const message = (answer as Partial<Schemas['ErrorBody']> | undefined)?.error?.message;
  throw new MockError(message ?? `What answers at ${origin} is not a mock.`, response.status);
}
