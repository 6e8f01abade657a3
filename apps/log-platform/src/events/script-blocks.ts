import type { Schemas } from '@parapet/api-contract';
import { and } from '@parapet/detection/filter/filter';
import { fold } from '@parapet/detection/values/fold';
import { textOf } from '@parapet/logs/event';
import { q, rowsOf } from '../objects/query';
import { holding, inTime, is } from '../objects/reach';
import { eachEvent } from '../objects/scans';
import type { Sql } from '../workspace/sql';
import { eventIdOf, parseFields, type EventKey, type StoredEvent } from './stored-event';

/** PowerShell writes a script's parts at once. */
const WITHIN_MS = 600_000;
const MOST_PARTS = 200;

const IN_XML = /Name=["']ScriptBlockText["']>([^<]*)</;
const IN_JSON = /(?:ScriptBlockText|script_block_text)"\s*:\s*("[^"\\]*(?:\\.[^"\\]*)*")/;

/** A field has lost the white space at its end, which in the middle of a script parts two words. */
function spaceAfter(raw: string) {
  const json = IN_JSON.exec(raw)?.[1];
  const text =
    raw.startsWith('{') && json ? (JSON.parse(json) as string) : (IN_XML.exec(raw)?.[1] ?? '');
  return text.slice(text.trimEnd().length);
}

/** The whole of a script that PowerShell split over several 4104 events. */
export async function scriptOf(
  sql: Sql,
  { ts, fields }: StoredEvent,
): Promise<Schemas['SplitScript'] | undefined> {
  const [id, total] = [textOf(fields.ScriptBlockId), Number(fields.MessageTotal)];
  if (fields.EventID !== '4104' || !id || !(Number.isSafeInteger(total) && total > 1))
    return undefined;
  const near = inTime(ts - WITHIN_MS, ts + WITHIN_MS + 1);
  const rows = await rowsOf<EventKey & Record<'fields' | 'raw', string>>(
    sql,
    eachEvent(
      and([near, is('event.code', ['4104']), holding([fold(id)])]),
      q`SELECT ts, key, fields, raw FROM events
      WHERE ts BETWEEN ${ts - WITHIN_MS} AND ${ts + WITHIN_MS} AND "event.code" = '4104'
        AND contains(words, ${fold(id)}) AND (fields ->> 'ScriptBlockId') = ${id}
      QUALIFY row_number() OVER (PARTITION BY fields ->> 'MessageNumber' ORDER BY abs(ts - ${ts})) = 1
      ORDER BY TRY_CAST(fields ->> 'MessageNumber' AS INTEGER) LIMIT ${MOST_PARTS}`,
    ),
  );
  const parts = rows.flatMap((row) => {
    const { MessageNumber, ScriptBlockText } = parseFields(row.fields);
    const number = Number(MessageNumber);
    const text = (textOf(ScriptBlockText) ?? '') + spaceAfter(row.raw);
    return Number.isInteger(number) && number >= 1 && number <= total
      ? { number, eventId: eventIdOf(row), text }
      : [];
  });
  return { total, parts };
}
