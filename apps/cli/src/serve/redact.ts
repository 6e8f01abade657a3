import type { Exchange } from './exchanges';

const REDACTED = 'REDACTED';

const secretWords = 'token|password|passwd|secret|authorization|cookie|credential|api[-_]?key';
const secretField = new RegExp(`(${secretWords})s?$`, 'i');
const secretParameter = new RegExp(
  `([?&#;](?:[\\w.-]*(?:${secretWords}|signature)|sig|code)=)[^&#\\s"']+`,
  'gi',
);
const secretInBrokenJson = new RegExp(`((?:${secretWords})s?"\\s*:\\s*")[^"]*`, 'gi');
const passwordInUrl = /(:\/\/[^\s/:@]*:)[^\s/@]+@/g;

// A list of what is safe, since a platform may carry credentials in any header of its own.
const keptHeaders = new Set([
  'accept',
  'accept-language',
  'application-name',
  'content-type',
  'idempotency-key',
  'retry-after',
  'x-target-customer',
  'x-trace-id',
]);

/** Shorter values, such as a cookie that holds "en", would be found all over ordinary text. */
const SHORTEST_SECRET = 8;

function credentialsOf({ request, response }: Exchange) {
  const cookies = [
    ...(request.headers.cookie?.split(';') ?? []),
    ...[response.headers['set-cookie'] ?? []].flat().map((line) => String(line).replace(/;.*/, '')),
  ];
  return [
    ...cookies.map((pair) => pair.slice(pair.indexOf('=') + 1).trim()),
    String(request.headers['x-session-token'] ?? ''),
    request.headers.authorization?.split(' ').at(-1) ?? '',
  ].filter((value) => value.length >= SHORTEST_SECRET);
}

/** A copy of the exchange without its credentials, wherever in it they appear. */
export function redact(exchange: Exchange): Exchange {
  const credentials = credentialsOf(exchange);

  const cleanText = (text: string) =>
    credentials
      .reduce((rest, credential) => rest.replaceAll(credential, REDACTED), text)
      .replace(secretParameter, `$1${REDACTED}`)
      .replace(passwordInUrl, `$1${REDACTED}@`);

  /** In place, because a copy of a large answer may not fit beside it. */
  function cleanValue(value: unknown, secret: boolean): unknown {
    if (typeof value === 'string') return secret && value ? REDACTED : cleanText(value);
    if (Array.isArray(value)) {
      value.forEach((item, index) => (value[index] = cleanValue(item, secret)));
    } else if (value !== null && typeof value === 'object') {
      for (const [name, field] of Object.entries(value)) {
        // The values of a container's environment often are secrets; their names are not.
        const isSecret = secretField.test(name) || name === 'env' || (secret && name !== 'name');
        Reflect.set(value, name, cleanValue(field, isSecret));
      }
    }
    return value;
  }

  function cleanBody(body?: string) {
    if (!body) return body;
    try {
      return JSON.stringify(cleanValue(JSON.parse(body), false));
    } catch {
      // A broken answer may be the very fault that the recording is for.
      return cleanText(body).replace(secretInBrokenJson, `$1${REDACTED}`);
    }
  }

  const clean = <Message extends Exchange['request' | 'response']>(message: Message): Message => ({
    ...message,
    headers: Object.fromEntries(
      Object.entries(message.headers).filter(([name]) => keptHeaders.has(name)),
    ),
    body: cleanBody(message.body),
  });

  const { url, request, response } = exchange;
  return {
    ...exchange,
    url: new URL(cleanText(url.pathname + url.search), url),
    request: clean(request),
    response: clean(response),
  };
}
