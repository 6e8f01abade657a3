import type { Schemas } from '@parapet/api-contract';
import type { Fields } from '@parapet/detection/event';

/** A matching event, whole. A line of JSON in an export is exactly this. */
export interface FoundEvent {
  /** ISO 8601 in UTC. */
  time: string;
  id: string;
  log: string;
  description: string;
  common: Partial<Fields>;
  fields: Fields;
}

const LONGEST_VALUE = 2000;
const MOST_VALUES = 20;

/** As a row of the table, which has no room for a whole script. */
export function huntRow(event: FoundEvent, milliseconds: number): Schemas['HuntEvent'] {
  const cut: string[] = [];
  const shortened = (fields: Partial<Fields>) =>
    Object.fromEntries(
      Object.entries(fields).map(([name, value = []]) => {
        const whole = [value].flat();
        const part = whole.slice(0, MOST_VALUES).map((text) => text.slice(0, LONGEST_VALUE));
        if (whole.some((text, at) => text !== part[at])) cut.push(name);
        return [name, part];
      }),
    );
  return {
    eventId: event.id,
    time: Math.max(0, milliseconds),
    description: event.description,
    log: event.log,
    common: shortened({ '@timestamp': event.time, ...event.common }),
    fields: shortened(event.fields),
    ...(cut.length > 0 && { cut }),
  };
}
