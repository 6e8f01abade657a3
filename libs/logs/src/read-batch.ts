import { readAudit } from './auditd/read';
import type { Batch, BatchResult } from './batch';
import { readCsv } from './csv/read';
import { readChunks } from './evtx/chunk';
import { readJson } from './json/read';
import { readSyslog } from './syslog/read';
import { Tally } from './tally';
import { readXml } from './xml/read';
import { readZeekTsv } from './zeek/tsv';

/** Never throws: a record that cannot be read is counted and named, and loses only itself. */
export function readBatch(batch: Batch): BatchResult {
  const tally = new Tally();
  const bytes = Buffer.from(batch.bytes.buffer, batch.bytes.byteOffset, batch.bytes.length);
  if (batch.format === 'evtx') readChunks(bytes, batch, tally);
  else if (batch.format === 'json') readJson(bytes, batch, tally);
  else if (batch.format === 'zeek') readZeekTsv(bytes, batch, tally);
  else if (batch.format === 'auditd') readAudit(bytes, batch, tally);
  else if (batch.format === 'syslog') readSyslog(bytes, batch, tally);
  else if (batch.format === 'csv') readCsv(bytes, batch, tally);
  else readXml(bytes, batch, tally);

  const result = tally.result();
  result.problems.push(...(batch.problems ?? []));
  result.rejected += batch.rejected ?? 0;
  return result;
}
