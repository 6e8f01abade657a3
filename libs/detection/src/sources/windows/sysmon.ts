import { not, type Filter } from '../../filter/filter';
import { ANY_TEXT } from '../../filter/pattern';
import { converted, fieldMap, firstOf, own, type Field, type FieldMap } from '../field';
import type { Source } from '../source';
import { joinedLines, UNSPACED_FIELDS } from './common-fields';
import { asSysmonSpells } from './sysmon-names';

const channels = ['Microsoft-Windows-Sysmon/Operational'];

/** Other sensors add these to events, and rules use them. Sysmon has only some, in event 1. */
const ANCESTRY = /^(?:GrandParent|SourceParent|TargetParent|(?:Source|Target)CommandLine$)/;
const LAUNCH = /^(?:Parent|(?:CommandLine|CurrentDirectory|IntegrityLevel)$)/;

const hashes = firstOf(own('Hashes'), own('Hash'));

function hash(algorithm: string): Field {
  const entry = new RegExp(`(?:^|,)${algorithm}=(\\w+)`, 'i');
  return converted(hashes, (value) => entry.exec(joinedLines(value))?.[1]);
}

const SYSMON_FIELDS = fieldMap((written) => {
  const name = asSysmonSpells(written);
  if (name === 'Hashes' || name === 'Hash') return hashes;
  if (/^(?:md5|sha1|sha256|imphash)$/i.test(name)) return firstOf(own(name), hash(name));
  return UNSPACED_FIELDS(name);
});

const lacking = (...kinds: RegExp[]): FieldMap =>
  fieldMap((written) => {
    const name = asSysmonSpells(written);
    const isLacking = kinds.some((kind) => kind.test(name));
    return isLacking ? { ...own(name), supply: 'never' } : SYSMON_FIELDS(name);
  });

const LAUNCH_FIELDS = lacking(ANCESTRY);
const ACTIVITY_FIELDS = lacking(ANCESTRY, LAUNCH);

const eventTypeStarts = (start: string): Filter => ({
  kind: 'text',
  field: 'EventType',
  patterns: [[start, ANY_TEXT]],
});

const CATEGORIES: [category: string, eventIds: number[], when?: Filter][] = [
  ['process_creation', [1]],
  ['file_change', [2]],
  ['network_connection', [3]],
  ['sysmon_status', [4, 16]],
  ['process_termination', [5]],
  ['driver_load', [6]],
  ['image_load', [7]],
  ['create_remote_thread', [8]],
  ['raw_access_thread', [9]],
  ['process_access', [10]],
  ['file_event', [11]],
  ['registry_event', [12, 13, 14]],
  ['registry_add', [12], not(eventTypeStarts('Delete'))],
  ['registry_delete', [12], not(eventTypeStarts('Create'))],
  ['registry_set', [13]],
  ['registry_rename', [14]],
  ['create_stream_hash', [15]],
  ['pipe_created', [17, 18]],
  ['wmi_event', [19, 20, 21]],
  ['dns_query', [22]],
  // 26 is 23 without a copy of the file, and most configurations log only 26.
  ['file_delete', [23, 26]],
  ['clipboard_capture', [24]],
  ['process_tampering', [25]],
  ['file_delete_detected', [26]],
  ['file_block_executable', [27]],
  ['file_block_shredding', [28]],
  ['file_executable_detected', [29]],
  ['sysmon_error', [255]],
];

export const SYSMON_SOURCES: Source[] = [
  ...CATEGORIES.map(([category, eventIds, when]) => ({
    logSource: { product: 'windows', service: 'sysmon', category },
    label: `Sysmon ${eventIds.join(', ')}`,
    channels,
    eventIds: eventIds.map(String),
    when,
    fields: category === 'process_creation' ? LAUNCH_FIELDS : ACTIVITY_FIELDS,
  })),
  {
    logSource: { product: 'windows', service: 'sysmon' },
    label: 'Sysmon',
    channels,
    fields: SYSMON_FIELDS,
  },
];
