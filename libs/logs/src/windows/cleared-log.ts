import { textOf, type EventFields } from '../event';

/** The channel that this event says was cleared. */
export function clearedLog({ fields }: EventFields): string | undefined {
  if (fields.EventID !== '1102' && fields.EventID !== '104') return undefined;
  // Other providers use these numbers for other things.
  if (!/^(microsoft-windows-)?eventlog$/i.test(textOf(fields.Provider_Name) ?? ''))
    return undefined;
  return fields.EventID === '1102' ? 'Security' : textOf(fields.EventData_Channel);
}
