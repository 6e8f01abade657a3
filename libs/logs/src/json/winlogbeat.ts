import { restoreMovedFields } from './winlogbeat-modules';
import { isObject, valueAt, type JsonEvent, type JsonObject } from './values';

/** Where each System value is since version 7, and where it was before. */
const SYSTEM = Object.entries({
  Provider_Name: ['winlog.provider_name', 'event.provider', 'source_name'],
  Provider_Guid: ['winlog.provider_guid', 'provider_guid'],
  EventID: ['winlog.event_id', 'event.code', 'event_id'],
  Version: ['winlog.version', 'version'],
  EventRecordID: ['winlog.record_id', 'record_number'],
  Correlation_ActivityID: ['winlog.activity_id', 'activity_id'],
  Correlation_RelatedActivityID: ['winlog.related_activity_id', 'related_activity_id'],
  Execution_ProcessID: ['winlog.process.pid', 'process_id'],
  Execution_ThreadID: ['winlog.process.thread.id', 'thread_id'],
  Channel: ['winlog.channel', 'log_name'],
  Computer: ['winlog.computer_name', 'computer_name', 'host.name'],
  Security_UserID: ['winlog.user.identifier', 'user.identifier'],
});

const LEVELS = ['', 'critical', 'error', 'warning', 'information', 'verbose'];
const KEYWORDS = new Map([
  ['Audit Success', '0x8020000000000000'],
  ['Audit Failure', '0x8010000000000000'],
]);

/** Winlogbeat calls unnamed data param1, param2 and so on, and these providers do so themselves. */
const NAMES_PARAMS = /^(?:Service Control Manager|Microsoft-Windows-DistributedCOM|User32)$/i;

export const isWinlogbeat = (record: JsonObject) =>
  isObject(record.winlog) ||
  'winlog.channel' in record ||
  ('log_name' in record && 'event_id' in record);

function dataOf(record: JsonObject, section: string): [string, unknown][] {
  const nested = valueAt(record, `winlog.${section}`) ?? record[section];
  if (isObject(nested)) return Object.entries(nested);
  if (isObject(record.winlog)) return [];
  const prefix = `winlog.${section}.`;
  return Object.entries(record)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, value]) => [key.slice(prefix.length), value]);
}

function readData(record: JsonObject, event: JsonEvent) {
  const namesParams = NAMES_PARAMS.test(event.text(event.fields.Provider_Name));
  const unnamed: string[] = [];
  for (const [name, value] of dataOf(record, 'event_data')) {
    const index = namesParams ? undefined : /^param([1-9]\d{0,2})$/.exec(name)?.[1];
    if (index) unnamed[Number(index) - 1] = event.text(value);
    else event.leaves(name, value);
  }
  // Winlogbeat leaves out the empty ones.
  for (const text of unnamed) event.unnamed(text ?? '');
  for (const [name, value] of dataOf(record, 'user_data')) {
    if (name !== 'xml_name') event.leaves(name, value);
  }
}

export function readWinlogbeat(record: JsonObject, event: JsonEvent) {
  const first = (...names: string[]) => {
    for (const name of names) {
      const value = valueAt(record, name);
      if (value != null) return value;
    }
    return undefined;
  };
  event.time = event.text(first('winlog.time_created', '@timestamp'));
  for (const [name, places] of SYSTEM) event.system(name, event.text(first(...places)));

  const words = first('winlog.keywords', 'keywords');
  const audit = KEYWORDS.get(event.text(Array.isArray(words) ? words[0] : words));
  const level = LEVELS.indexOf(event.text(first('log.level', 'level')).toLowerCase());
  if (audit) event.system('Keywords', audit);
  // Audit events have level 0, which is rendered as information too.
  if (level > 0) event.system('Level', audit && level === 4 ? '0' : `${level}`);

  readData(record, event);
  restoreMovedFields(record, event);
}
