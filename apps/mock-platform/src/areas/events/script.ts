import type { Schemas } from '@parapet/api-contract';
import type { LogRecord } from '../../data/events/record';
import { uncitedOf } from '../../data/events/uncited';
import type { Seed } from '../../data/seed';

/** The whole of a script that PowerShell split over several events. */
export function scriptOf(
  seed: Seed,
  { log, fields }: LogRecord,
): Schemas['SplitScript'] | undefined {
  const total = Number(fields.MessageTotal);
  if (log !== 'PowerShell' || !(total > 1)) return undefined;
  const parts = uncitedOf(seed)
    .all.filter(({ record }) => record.fields.ScriptBlockId === fields.ScriptBlockId)
    .map(({ id, record }) => ({
      number: Number(record.fields.MessageNumber),
      eventId: id,
      text: record.fields.ScriptBlockText ?? '',
    }));
  return { total, parts };
}
