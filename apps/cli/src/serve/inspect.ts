import type { FastifyBaseLogger } from 'fastify';
import { judge } from './conformance';
import type { Exchange } from './exchanges';
import { openHarFile } from './har-file';
import { redact } from './redact';

export interface InspectOptions {
  validate?: boolean;
  /** The path of the HAR file to write. */
  record?: string;
}

/** Does what --validate and --record ask for with each exchange. */
export function createInspector({ validate, record }: InspectOptions, log: FastifyBaseLogger) {
  const recording = record === undefined ? undefined : openHarFile(record);

  function inspect(exchange: Exchange) {
    const { method, url, request, response } = exchange;
    const verdict = judge(exchange);
    const traceId = request.headers['x-trace-id'];
    const call = { method, path: url.pathname, status: response.status, traceId };

    if (!verdict) {
      // Sign-in pages and downloads carry no trace id, and are not the contract's business.
      if (validate && traceId) log.warn(call, 'contract violation: no such operation');
      return;
    }
    const { operation, violations } = verdict;
    if (validate && violations.length > 0) {
      log.warn({ operation: operation.id, ...call, violations }, 'contract violation');
    }
    // An uploaded file cannot be cleaned of its secrets, and a replay does not need it.
    const kept = operation.upload
      ? { ...exchange, request: { headers: request.headers } }
      : exchange;
    try {
      recording?.add(redact(kept));
    } catch (err) {
      log.error({ ...call, err }, 'could not record');
    }
  }

  return { inspect, close: () => recording?.close() };
}
