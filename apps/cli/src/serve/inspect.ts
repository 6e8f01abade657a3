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

/** The most that the mock replays. */
const REPLAYABLE_BYTES = 200 * 2 ** 20;

/** A failure to record is logged, and costs the caller nothing. */
function createRecorder(path: string, log: FastifyBaseLogger) {
  const add = openHarFile(path);
  let isTooLong = false;

  function orLog<Result>(call: object, write: () => Result) {
    try {
      return write();
    } catch (err) {
      log.error({ ...call, err }, 'could not record');
      return undefined;
    }
  }

  return (exchange: Exchange, call: object) => {
    const added = orLog(call, () => add(redact(exchange)));
    if (!added) return undefined;
    if (added.fileBytes > REPLAYABLE_BYTES && !isTooLong) {
      isTooLong = true;
      log.warn('the recording is now over 200 MB, which is more than the mock replays');
    }
    return exchange.fault === 'hang' ? () => orLog(call, added.retractHang) : undefined;
  };
}

/** Does what --validate and --record ask for with each exchange. */
export function createInspector({ validate, record }: InspectOptions, log: FastifyBaseLogger) {
  const recorder = record === undefined ? undefined : createRecorder(record, log);

  return (exchange: Exchange) => {
    const { method, url, request, response } = exchange;
    const verdict = judge(exchange);
    const traceId = request.headers['x-trace-id'];
    const call = { method, path: url.pathname, status: response.status, traceId };

    if (!verdict) {
      // Sign-in pages and downloads carry no trace id, and are not the contract's business.
      if (validate && traceId) log.warn(call, 'contract violation: no such operation');
      return undefined;
    }
    const { operation, violations } = verdict;
    if (validate && violations.length > 0) {
      log.warn({ operation: operation.id, ...call, violations }, 'contract violation');
    }
    // An uploaded file cannot be cleaned of its secrets, and a replay does not need it.
    const kept = operation.upload
      ? { ...exchange, request: { headers: request.headers } }
      : exchange;
    return recorder?.(kept, call);
  };
}
