import { flatten } from '../xml/flatten';
import { parseXml } from '../xml/parse';
import type { JsonEvent, JsonObject } from './values';

/** NXLog's names for the System values, and the names of other tools that write flat events. */
const SYSTEM = new Map(
  Object.entries({
    EventID: 'EventID',
    Channel: 'Channel',
    Hostname: 'Computer',
    Computer: 'Computer',
    SourceName: 'Provider_Name',
    Provider_Name: 'Provider_Name',
    ProviderGuid: 'Provider_Guid',
    RecordNumber: 'EventRecordID',
    EventRecordID: 'EventRecordID',
    Version: 'Version',
    Task: 'Task',
    TaskValue: 'Task',
    OpcodeValue: 'Opcode',
    LevelValue: 'Level',
    ActivityID: 'Correlation_ActivityID',
    RelatedActivityID: 'Correlation_RelatedActivityID',
    ProcessID: 'Execution_ProcessID',
    ExecutionProcessID: 'Execution_ProcessID',
    ThreadID: 'Execution_ThreadID',
    ExecutionThreadID: 'Execution_ThreadID',
    UserID: 'Security_UserID',
  }),
);

const TIMES = ['EventTime', 'TimeCreated', 'SystemTime', '@timestamp'];

/** What NXLog adds or renders. They stay in the record's text. */
const OWN = new Set([
  ...['EventReceivedTime', 'SourceModuleName', 'SourceModuleType', 'Severity', 'SeverityValue'],
  ...['Message', 'Category', 'Opcode', 'Keywords', 'Level', ...TIMES],
]);

/** What NXLog looked up for UserID, unless the event has a field of the same name. */
const ACCOUNT = new Set(['Domain', 'AccountName', 'AccountType']);

const LEVELS = new Map(
  Object.entries({
    AUDIT_SUCCESS: '0',
    AUDIT_FAILURE: '0',
    CRITICAL: '1',
    ERROR: '2',
    WARNING: '3',
    INFO: '4',
    VERBOSE: '5',
  }),
);

export const isNxlog = (record: JsonObject) =>
  'EventID' in record && ('Channel' in record || 'SourceName' in record);

/** A signed or unsigned decimal number, which Windows shows in hexadecimal. */
const keywords = (text: string) =>
  /^-?\d{1,20}$/.test(text) ? `0x${BigInt.asUintN(64, BigInt(text)).toString(16)}` : text;

/** Some set-ups write seconds, milliseconds or microseconds since 1970. */
function timeOf(text: string): string {
  const [, seconds, fraction] = /^(\d{10})\.?(\d{0,9})$/.exec(text) ?? [];
  if (!seconds) return text;
  const whole = new Date(Number(seconds) * 1000).toISOString().slice(0, 19);
  return fraction ? `${whole}.${fraction}Z` : `${whole}Z`;
}

/** NXLog's own EventType hides Sysmon's, which the message still has. */
function restoreSysmon(record: JsonObject, event: JsonEvent) {
  const { fields } = event;
  for (const name of ['EventType', 'ProcessId']) {
    if (name in fields) continue;
    const value = new RegExp(`^${name}: (\\w+)`, 'm').exec(event.text(record.Message))?.[1];
    if (value) fields[name] = value;
  }
}

export function readNxlog(record: JsonObject, event: JsonEvent) {
  event.time = timeOf(event.text(record[TIMES.find((name) => name in record) ?? 'EventTime']));
  event.system('Keywords', keywords(event.text(record.Keywords)));
  const level = LEVELS.get(event.text(record.EventType));
  event.system('Level', /^\d+$/.exec(event.text(record.Level))?.[0] ?? level ?? '');

  const lookedUp = 'AccountType' in record && record.SourceName !== 'Service Control Manager';
  let hasData = false;
  for (const key in record) {
    // Versions that have both mean the event's own by the shorter.
    const name =
      key === 'ProcessID' && 'ExecutionProcessID' in record ? undefined : SYSTEM.get(key);
    if (name) event.system(name, event.text(record[key]));
    else if ((key === 'EventData' || key === 'UserData') && /^\s*</.test(event.text(record[key]))) {
      flatten(parseXml(`<${key}>${event.text(record[key])}</${key}>`), event, 'event');
      hasData = true;
    } else if (
      !OWN.has(key) &&
      !(key === 'EventType' && level) &&
      !(lookedUp && ACCOUNT.has(key))
    ) {
      event.leaves(key, record[key]);
      hasData = true;
    }
  }
  if (record.SourceName === 'Microsoft-Windows-Sysmon') restoreSysmon(record, event);
  // The free edition gives unnamed data only as part of the message.
  if (!hasData) event.unnamed(event.text(record.Message));
}
