import type { Schemas } from '@parapet/api-contract';
import { matchedFields } from '@parapet/detection/explain';
import type { Rule } from '@parapet/detection/rule';
import type { FieldValue } from '@parapet/logs/event';
import { commonFields, describeEvent, logOf } from '@parapet/logs/products';
import { objectsOf } from '../objects/objects-of';
import { commonValue } from '../scan/common-value';
import type { Workspace } from '../workspace/workspace';
import type { StoredEvent } from './stored-event';

const LONGEST_VALUE = 2000;

export const valueText = (value: FieldValue = '') => [value].flat().join('\n');

function fieldOf(event: StoredEvent, name: string): Schemas['EventField'] {
  const value = valueText(event.fields[name] ?? commonValue(commonFields(event))(name) ?? '');
  return value.length > LONGEST_VALUE
    ? { name, value: value.slice(0, LONGEST_VALUE), cut: true }
    : { name, value };
}

/** Events as the lines of a timeline, with the fields that made `rule` fire. */
export async function eventLines(workspace: Workspace, events: StoredEvent[], rule?: Rule) {
  const objects = await objectsOf(workspace, events);
  return events.map((event, index): Schemas['AlertEvent'] => ({
    eventId: event.id,
    time: Math.max(0, event.ts),
    description: describeEvent(event),
    log: logOf(event),
    objects: objects[index] ?? [],
    matched: rule && matchedFields(rule, event).map((name) => fieldOf(event, name)),
    commandLine: event.fields.CommandLine ? fieldOf(event, 'CommandLine') : undefined,
  }));
}
