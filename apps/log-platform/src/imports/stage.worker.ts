import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { Matcher } from '@parapet/detection/matcher';
import type { Rule } from '@parapet/detection/rule';
import type { LogEvent } from '@parapet/logs/event';
import type { Batch } from '@parapet/logs/files';
import { identityOf } from '@parapet/logs/identity';
import { readBatch } from '@parapet/logs/read-batch';
import { commonFields } from '@parapet/logs/windows/common';
import { workerData } from 'piscina';
import { subjectOf } from '../alerts/subject';
import { toJson } from '../workspace/json';
import { LogHistory, type HistoryData } from './log-history';

export interface StageSettings {
  rules: Rule[];
  folder: string;
}

/** A batch as JSON lines on disk, which DuckDB loads many times faster than values one by one. */
export interface StagedBatch {
  file: string;
  bytes: number;
  records: number;
  /** Records that have no id of their own. */
  anonymous: number;
  rejected: number;
  zoneless: number;
  problems: string[];
  history: HistoryData;
}

const { rules, folder } = workerData as StageSettings;
const matcher = new Matcher(rules);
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

export default function stage(batch: Batch): StagedBatch {
  const { events, rejected, problems, zoneless } = readBatch(batch);
  const history = new LogHistory();
  let anonymous = 0;
  const lines = events.map((event) => {
    const row = toRow(event);
    if (row.identity === undefined) anonymous += 1;
    history.add(event, row['host.name'], row['winlog.channel']);
    return toJson(row);
  });
  const file = join(folder, `${threadId}-${(staged += 1)}.json`);
  const content = Buffer.from(lines.join('\n'));
  writeFileSync(file, content);
  const counts = { bytes: content.length, records: events.length, anonymous, rejected, zoneless };
  return { file, ...counts, problems, history: history.data };
}
