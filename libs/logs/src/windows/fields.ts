import { newFields, textOf, type Fields, type LogEvent } from '../event';
import type { Tally } from '../tally';
import { parseTime } from '../time';

const SYSTEM_NAMES = new Set([
  ...['EventID', 'Channel', 'Computer', 'EventRecordID', 'Level', 'Keywords', 'Version', 'Task'],
  ...['Opcode', 'Provider_Name', 'Provider_Guid', 'Provider_EventSourceName', 'EventID_Qualifiers'],
  ...['Correlation_ActivityID', 'Correlation_RelatedActivityID', 'Security_UserID'],
  ...['Execution_ProcessID', 'Execution_ThreadID'],
]);

const TIME_NAME = 'TimeCreated_SystemTime';

export const isSystemName = (name: string) => SYSTEM_NAMES.has(name);

/** The System values keep their names, since routing and identity rest on them. */
export const dataName = (name: string) => (SYSTEM_NAMES.has(name) ? `EventData_${name}` : name);

/** Every format fills one of these, so that all give the same fields. */
export class EventBuilder {
  readonly fields: Fields = newFields();
  time = '';

  system(name: string, value: string) {
    if (value === '') return;
    if (name === TIME_NAME) this.time = value;
    else this.fields[name] = value;
  }

  /** `name` has been through `dataName`. A name that repeats becomes a list. */
  data(name: string, text: string) {
    // evtx_dump drops white space at a value's end, and rules expect `NtLmSsp`, not `NtLmSsp `.
    const value = text.trimEnd();
    const earlier = this.fields[name];
    if (earlier === undefined) {
      // Exporters disagree on whether an absent Binary is shown.
      if (value !== '' || name !== 'Binary') this.fields[name] = value;
    } else if (typeof earlier === 'string') this.fields[name] = [earlier, value];
    else earlier.push(value);
  }

  unnamed(value: string) {
    this.fields.Data ??= [];
    this.data('Data', value);
  }

  /** Throws if this is no event. `place` stands in for a missing record id. */
  addTo(tally: Tally, raw: () => string, place: () => string, timezone?: string) {
    const { fields } = this;
    if (fields.EventID === undefined) throw new Error('it has no event id');
    const instant = parseTime(this.time, timezone);
    if (!instant) {
      const stated = JSON.stringify(this.time.slice(0, 40));
      throw new Error(this.time ? `its time, ${stated}, is not in ISO 8601` : 'it has no time');
    }
    if (fields.Data?.length === 1 && fields.Data[0] === '') delete fields.Data;
    if (instant.zoneless) tally.zoneless++;
    const { time, timeMs } = instant;
    const record = textOf(fields.EventRecordID) ?? place();
    tally.events.push({ product: 'windows', fields, time, timeMs, record, raw } satisfies LogEvent);
  }
}
