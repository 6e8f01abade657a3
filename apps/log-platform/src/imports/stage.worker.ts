import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { Matcher } from '@parapet/detection/matcher';
import type { LogEvent } from '@parapet/logs/event';
import { identityOf } from '@parapet/logs/identity';
import { readBatch } from '@parapet/logs/read-batch';
import { commonFields } from '@parapet/logs/windows/common';
import { workerData } from 'piscina';
import { subjectOf } from '../alerts/subject';
import type { BatchFacts } from '../scan/file-tally';
import { LogHistory } from '../scan/log-history';
import { unpackRules, type PackedRules } from '../scan/packed-rules';
import type { ScanTask } from '../scan/pool';
import { toJson } from '../workspace/json';

export interface StageSettings {
  rules: PackedRules;
  folder: string;
}

/** A batch as JSON lines on disk, which DuckDB loads many times faster than values one by one. */
export interface StagedBatch extends BatchFacts {
  file: string;
  bytes: number;
  /** Some records have no id of their own. */
  anonymous: boolean;
}

const { rules, folder } = workerData as StageSettings;
const matcher = new Matcher(unpackRules(rules));
let staged = 0;

function toRow(event: LogEvent) {
  const common = commonFields(event);
  const matches = matcher.match(event);
  return Object.assign(common, {
    ts: event.timeMs,
    time: event.time,
    product: event.product,
    identity: identityOf(event),
    record: event.record,
    rules: matches.length > 0 ? matches.map(({ id }) => id) : undefined,
    subject: matches.length > 0 ? subjectOf(common) : undefined,
    fields: event.fields,
    raw: event.raw(),
  });
}

export default function stage({ batch }: ScanTask): StagedBatch {
  const { events, ...facts } = readBatch(batch);
  const rows = events.map(toRow);
  const file = join(folder, `${threadId}-${(staged += 1)}.json`);
  const content = Buffer.from(rows.map(toJson).join('\n'));
  writeFileSync(file, content);
  return {
    ...facts,
    records: events.length,
    history: LogHistory.of(events),
    file,
    bytes: content.length,
    anonymous: rows.some(({ identity }) => identity === undefined),
  };
}
