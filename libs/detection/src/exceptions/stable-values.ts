const GUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
const TIME =
  /(?<!\d)20\d\d[-/]?(?:0[1-9]|1[0-2])[-/]?[0-3]\d(?:[T _-]?\d\d[:-]?\d\d[:-]?\d\d(?:\.\d+)?)?(?!\d)/g;

const ONLY_GUID = new RegExp(`^\\{?${GUID.source}\\}?$`, 'i');
const ONLY_TIME = new RegExp(`^${TIME.source} ?(?:Z|UTC|[+-]\\d\\d:?\\d\\d)?$`);

/** Names of what is new in every event: processes, sessions, connections, records and times. */
const PASSING = [
  /(?:process|thread|logon|handle|record|session|request|activity|block|runspace|pipeline|flow|transaction|community|tx)_?id$/i,
  /guid$|time(?:stamp)?$|date$|^Time(?:Created|Generated)|^(?:Execution|Correlation)_/i,
  /(?:^|[._])(?:p?pid|fuids?|ts|ses|serial|inode|pcap_cnt|duration)$|^eventID$/,
  /^(?:SourcePort|IpPort|src_port|id\.orig_p|uid|HostId|SequenceNumber|CallTrace)$/,
];

/** Whether it would fit this one event only. */
export const isPassing = (field: string, value: string) =>
  PASSING.some((name) => name.test(field)) || ONLY_GUID.test(value) || ONLY_TIME.test(value);

/** Here a GUID names a class or a right, and is the same every time. */
const OF_CONSTANTS = /^(?:TargetObject|Details|Properties|ObjectName|ObjectType|ObjectDN)$/;

/** With a `?` for each digit of its GUIDs and times, but for those that the rule looks for. */
export function masked(field: string, value: string, ruleText: string) {
  const mask = (digits: RegExp) => (found: string) =>
    ruleText.includes(found.toLowerCase()) ? found : found.replace(digits, '?');
  if (OF_CONSTANTS.test(field)) return value;
  return value.replace(GUID, mask(/[^-]/g)).replace(TIME, mask(/\d/g));
}
