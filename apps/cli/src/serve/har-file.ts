import { closeSync, mkdirSync, openSync, readFileSync, statSync, writeSync } from 'node:fs';
import { STATUS_CODES } from 'node:http';
import { dirname } from 'node:path';
import type { Entry } from 'har-format';
import { version } from '../../../../package.json';
import type { Exchange } from './exchanges';

const pairs = (entries: Iterable<[string, unknown]>) =>
  Array.from(entries, ([name, value]) => ({ name, value: String(value) }));

function toEntry({ startedAt, durationMs, method, url, request, response }: Exchange): Entry {
  const common = { httpVersion: 'HTTP/1.1', cookies: [], headersSize: -1, bodySize: -1 };
  return {
    startedDateTime: startedAt.toISOString(),
    time: durationMs,
    request: {
      ...common,
      method,
      url: url.href,
      headers: pairs(Object.entries(request.headers)),
      queryString: pairs(url.searchParams),
      postData: request.body
        ? { mimeType: request.headers['content-type'] ?? '', text: request.body }
        : undefined,
    },
    response: {
      ...common,
      status: response.status,
      statusText: STATUS_CODES[response.status] ?? '',
      headers: pairs(Object.entries(response.headers)),
      redirectURL: '',
      content: {
        size: Buffer.byteLength(response.body ?? ''),
        mimeType: String(response.headers['content-type'] ?? ''),
        text: response.body,
      },
    },
    cache: {},
    timings: { send: 0, wait: durationMs, receive: 0 },
  };
}

/** A HAR file that is complete after every entry, so that even a killed process leaves one. */
export function openHarFile(path: string) {
  const creator = JSON.stringify({ name: 'parapet', version });
  const opening = `{"log":{"version":"1.2","creator":${creator},"entries":[`;
  const closing = '\n]}}\n';
  // A recording with no entry, as a start on a taken port leaves, is no loss.
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size && !(size < 1000 && readFileSync(path, 'utf8') === opening + closing)) {
    throw new Error(`${path} already exists. Remove it, or record to another file.`);
  }
  mkdirSync(dirname(path), { recursive: true });
  // It holds the company's data, even without credentials.
  const file = openSync(path, 'w', 0o600);
  let end = 0;
  let separator = '';

  function append(text: string) {
    writeSync(file, text + closing, end);
    end += Buffer.byteLength(text);
  }

  append(opening);
  return {
    add(exchange: Exchange) {
      append(`${separator}\n${JSON.stringify(toEntry(exchange))}`);
      separator = ',';
    },
    close: () => closeSync(file),
  };
}
