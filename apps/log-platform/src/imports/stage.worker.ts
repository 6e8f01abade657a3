import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { Matcher } from '@parapet/detection/matcher';
import { reportedRules } from '@parapet/detection/reported';
import type { Rule } from '@parapet/detection/rule';
import type { LogEvent } from '@parapet/logs/event';
import { commonFields, contentOf, identityOf } from '@parapet/logs/products';
import { readBatch } from '@parapet/logs/read-batch';
import { isSystemName } from '@parapet/logs/windows/fields';
import { workerData } from 'piscina';
import { subjectOf } from '../alerts/subject';
import { heardNames } from '../hosts/heard-names';
import type { NamesMet } from '../hosts/host-names';
import { documentLine } from '../cluster/document';
import { wordsOf } from '../hunt/words';
import type { BatchFacts } from '../scan/file-tally';
import { LogHistory } from '../scan/log-history';
import { Output } from '../scan/output';
import { unpackRules, type PackedRules } from '../scan/packed-rules';
import type { ScanTask } from '../scan/pool';
import { toJson } from '../workspace/json';

export interface StageSettings {
  rules: PackedRules;
  folder: string;
  /** Events go to OpenSearch, and only those that match a rule to the workspace too. */
  forCluster?: boolean;
}

/**
 * A batch as JSON lines on disk, which DuckDB loads many times faster than values one by one. The
 * index says which events are new, so that their long texts need passing over only once.
 */
export interface StagedBatch extends BatchFacts {
  indexFile: string;
  eventsFile: string;
  /** Each event as OpenSearch takes it. */
  documentsFile?: string;
  bytes: number;
  /** Some records have no id of their own. */
  anonymous: boolean;
  /** Own and common. */
  fieldNames: string[];
  hostNames: NamesMet;
  /** The signatures of a sensor's own alerts. */
  reported: Rule[];
}

export interface StageTask extends ScanTask {
  /** For records that came in a request, and not in a file. */
  request?: {
    /** Goes before each record's place in citations. */
    name: string;
    /** Equal records with no id are one event only under the same salt. */
    salt: string;
  };
}

const { rules, folder, forCluster } = workerData as StageSettings;
const matcher = new Matcher(unpackRules(rules));
const [index, rows, documents] = [new Output(), new Output(), new Output()];
const fieldNames = new Set<string>();
const hosts = { written: new Set<string | undefined>(), heard: new Set<string>() };
const reported = new Map<string, Rule>();
let staged = 0;

/** Of its data alone: formats differ in how much of the header they keep. */
function countFilled({ fields }: LogEvent) {
  let count = 0;
  for (const name in fields) if (fields[name] && !isSystemName(name)) count += 1;
  return count;
}

const hashOf = (event: LogEvent, salt = '') =>
  createHash('md5').update(salt).update(contentOf(event)).digest('hex');

/** Says whether the event has an id of its own. */
function write(event: LogEvent, line: number, request: StageTask['request']) {
  const { timeMs: ts, time, product, record, fields } = event;
  const [common, raw, identity] = [commonFields(event), event.raw(), identityOf(event)];
  const own = reportedRules(event);
  for (const rule of own) reported.set(rule.id, rule);
  const matches = own.concat(matcher.match(event));
  const entry = {
    line,
    ts,
    record: request ? `${request.name}, ${record}` : record,
    identity,
    filled: countFilled(event),
    hash: identity ? undefined : hashOf(event, request?.salt),
    rules: matches.length > 0 ? matches.map(({ id }) => id) : undefined,
    subject: matches.length > 0 ? subjectOf(common) : undefined,
  };
  index.write(`${toJson(entry)}\n`);
  for (const name in fields) fieldNames.add(name);
  for (const name in common) fieldNames.add(name);
  hosts.written.add(common['host.name']);
  if (product === 'zeek') for (const name of heardNames(common)) hosts.heard.add(name);
  if (forCluster) documents.write(`${documentLine({ ts, time, product, raw }, fields, common)}\n`);
  if (!forCluster || matches.length > 0) {
    const words = wordsOf(fields, common);
    rows.write(toJson(Object.assign(common, { line, time, product, fields, raw, words })));
    rows.write('\n');
  }
  return identity !== undefined;
}

function save(output: Output, kind: string) {
  const [file, content] = [join(folder, `${threadId}-${staged}-${kind}.json`), output.take()];
  writeFileSync(file, content);
  return { file, bytes: content.length };
}

export default function stage({ batch, request }: StageTask): StagedBatch {
  const { events, ...facts } = readBatch(batch);
  for (const met of [fieldNames, reported, hosts.written, hosts.heard]) met.clear();
  // A batch that failed, as on a full disk, has left its lines behind.
  for (const output of [index, rows, documents]) output.take();
  const anonymous = events.map((event, line) => write(event, line, request)).includes(false);
  staged += 1;
  const [ofIndex, ofEvents] = [save(index, 'index'), save(rows, 'events')];
  const ofDocuments = forCluster ? save(documents, 'documents') : undefined;
  return {
    ...facts,
    records: events.length,
    history: LogHistory.of(events),
    indexFile: ofIndex.file,
    eventsFile: ofEvents.file,
    documentsFile: ofDocuments?.file,
    bytes: ofIndex.bytes + ofEvents.bytes + (ofDocuments?.bytes ?? 0),
    anonymous,
    fieldNames: [...fieldNames],
    hostNames: { written: [...hosts.written], heard: [...hosts.heard] },
    reported: [...reported.values()],
  };
}
