import type { BatchFacts } from '../scan/file-tally';
import { LogHistory } from '../scan/log-history';
import { LIVE, type SourceRow } from '../sources/source-rows';
import type { Delivery, Receipt } from './delivery';

const MOST_LISTED = 20;

const latest = (earlier: string[] = [], more: string[]) =>
  [...new Set([...earlier, ...more])].slice(-MOST_LISTED);
const names = (earlier: string[] = [], more: string[]) =>
  [...new Set([...earlier, ...more])].sort().slice(0, MOST_LISTED);

export function receiptOf(
  { request, problem }: Delivery,
  batches: BatchFacts[],
  added: number,
): Receipt {
  const sum = (count: 'records' | 'rejected') =>
    batches.reduce((total, batch) => total + batch[count], 0);
  const problems = [
    ...batches.flatMap((batch) => batch.problems),
    ...(problem ? [problem] : []),
  ].slice(0, MOST_LISTED);
  return {
    events: added,
    duplicates: sum('records') - added,
    rejected: sum('rejected'),
    problems: request ? problems.map((each) => `In ${request.name}: ${each}`) : problems,
  };
}

/** A source's row after one more delivery. It has no notes of gaps, which a later one may fill. */
export function grownSource(
  earlier: SourceRow | undefined,
  delivery: Delivery,
  batches: BatchFacts[],
  receipt: Receipt,
): SourceRow {
  const history = new LogHistory();
  history.merge({
    first: earlier?.firstEvent,
    last: earlier?.lastEvent,
    logs: new Map(),
    clearings: [],
  });
  for (const batch of batches) history.merge(batch.history);
  const zoneNote = batches.some(({ zoneless }) => zoneless > 0)
    ? [`Times with no zone were read as ${delivery.timezone ?? 'UTC'}.`]
    : [];
  const notes = [...history.data.clearings, ...zoneNote, ...batches.flatMap((each) => each.notes)];
  const records = (earlier?.records ?? 0) + receipt.events + receipt.duplicates;
  const problems = latest(earlier?.problems, receipt.problems);
  return {
    stamp: LIVE,
    status: problems.length === 0 ? 'read' : records > 0 ? 'partial' : 'failed',
    format: delivery.batches[0]?.format ?? earlier?.format,
    sha256: earlier?.sha256,
    records,
    events: (earlier?.events ?? 0) + receipt.events,
    rejected: (earlier?.rejected ?? 0) + receipt.rejected,
    problems,
    notes: latest(earlier?.notes, notes),
    firstEvent: history.data.first,
    lastEvent: history.data.last,
    hosts: names(earlier?.hosts, history.names('host')),
    channels: names(earlier?.channels, history.names('channel')),
    importedAt: Date.now(),
    ...delivery.source,
  };
}
