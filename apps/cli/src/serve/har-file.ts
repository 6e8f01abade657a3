import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { STATUS_CODES } from 'node:http';
import { dirname } from 'node:path';
import type { Entry } from 'har-format';
import { version } from '../../../../package.json';
import type { Exchange } from './exchanges';
import { openWholeFile } from './whole-file';

const pairs = (entries: Iterable<[string, unknown]>) =>
  Array.from(entries, ([name, value]) => ({ name, value: String(value) }));

function toEntry(exchange: Exchange): Entry {
  const { startedAt, durationMs, method, url, request, response, fault } = exchange;
  const common = { httpVersion: 'HTTP/1.1', cookies: [], headersSize: -1, bodySize: -1 };
  return {
    startedDateTime: startedAt.toISOString(),
    time: durationMs,
    cache: {},
    timings: { send: 0, wait: durationMs, receive: 0 },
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
      ...(fault && { _fault: fault }),
    },
  };
}

/** As the last field of an entry's text, where it can be changed in place. */
const HANG_AT_END = 'hang"}}';

/** A HAR file that is complete at every instant, so that even a killed process leaves one. */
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
  const file = openWholeFile(path, opening, closing);
  let separator = '';

  return (exchange: Exchange) => {
    const end = file.append(`${separator}\n${JSON.stringify(toEntry(exchange))}`);
    separator = ',';
    return { fileBytes: end, retractHang: () => file.overwrite(end - HANG_AT_END.length, 'none') };
  };
}
