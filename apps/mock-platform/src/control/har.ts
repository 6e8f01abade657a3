import { STATUS_CODES } from 'node:http';
import type { Entry, Har } from 'har-format';
import { LIMITS } from '../data/limits';
import type { JournalEntry } from './types';

const MIME_TYPE = 'application/json';
const UNMEASURED = { httpVersion: 'HTTP/1.1', cookies: [], headersSize: -1, bodySize: -1 };

function toEntry(call: JournalEntry, origin: string): Entry {
  const { requestBody, responseBody = '', status, durationMs } = call;
  const url = new URL(origin + call.url);
  const headers = Object.entries({
    'x-trace-id': call.traceId,
    'x-target-customer': call.customer,
  });
  // Replayed, the start of an answer would be broken JSON. One without text is passed over.
  const isCut = call.truncated && responseBody.length === LIMITS.journalBodyChars;
  const notes = [
    call.operationId,
    call.unmatched && 'Unmatched.',
    call.truncated && 'A body is cut short.',
    ...call.violations.map(({ message }) => message),
  ];
  return {
    startedDateTime: new Date(call.time).toISOString(),
    time: durationMs,
    request: {
      ...UNMEASURED,
      method: call.method,
      url: url.href,
      headers: headers.flatMap(([name, value]) => (value ? { name, value } : [])),
      queryString: [...url.searchParams].map(([name, value]) => ({ name, value })),
      postData: requestBody ? { mimeType: MIME_TYPE, text: requestBody } : undefined,
    },
    response: {
      ...UNMEASURED,
      status,
      statusText: STATUS_CODES[status] ?? '',
      headers: [{ name: 'content-type', value: MIME_TYPE }],
      content: {
        size: Buffer.byteLength(responseBody),
        mimeType: MIME_TYPE,
        text: isCut ? undefined : responseBody,
      },
      redirectURL: '',
      // Why there is no status, for a replay. "none" is a call that its caller did not wait for.
      ...(status === 0 && { _fault: call.fault ?? 'none' }),
    },
    cache: {},
    timings: { send: 0, wait: durationMs, receive: 0 },
    comment: notes.filter(Boolean).join(' '),
  };
}

export const toHar = (calls: JournalEntry[], origin: string): Har => ({
  log: {
    version: '1.2',
    creator: { name: 'Parapet mock platform', version: '1' },
    entries: calls.map((call) => toEntry(call, origin)),
  },
});
