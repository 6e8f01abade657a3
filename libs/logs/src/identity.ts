import type { EventFields, LogEvent } from './event';
import { textOf } from './windows/fields';

/** The same for one event in any format. Undefined if the record has no id of its own. */
export function identityOf(event: EventFields & Pick<LogEvent, 'timeMs'>): string | undefined {
  const { Computer, Channel, EventRecordID } = event.fields;
  const id = textOf(EventRecordID);
  if (!id || id === '0') return undefined;
  const parts = [textOf(Computer) ?? '', textOf(Channel) ?? '', id, event.timeMs];
  return JSON.stringify(parts).toLowerCase();
}

/** The channel that this event says was cleared. */
export function clearedLog({ fields }: EventFields): string | undefined {
  if (fields.EventID !== '1102' && fields.EventID !== '104') return undefined;
  // Other providers use these numbers for other things.
  if (!/^(microsoft-windows-)?eventlog$/i.test(textOf(fields.Provider_Name) ?? ''))
    return undefined;
  return fields.EventID === '1102' ? 'Security' : textOf(fields.EventData_Channel);
}
