/** Some providers name an element of their own Event, but only a record has System in it. */
const RECORD_START = /^<Event(?:\s[^<>]*)?>[\s+-]*<System[\s>]/;
const LONGEST_START = 400;

const startsRecord = (bytes: Buffer, at: number) =>
  // Most are <EventID>, <EventData> or <EventRecordID>.
  (bytes[at + 6] ?? 0) < 0x41 &&
  RECORD_START.test(bytes.toString('latin1', at, at + LONGEST_START));

export function nextXmlRecord(bytes: Buffer, from: number): number {
  let at = bytes.indexOf('<Event', from);
  while (at >= 0 && !startsRecord(bytes, at)) at = bytes.indexOf('<Event', at + 1);
  return at;
}

export function lastXmlRecord(bytes: Buffer): number {
  let at = bytes.lastIndexOf('<Event');
  while (at > 0 && !startsRecord(bytes, at)) at = bytes.lastIndexOf('<Event', at - 1);
  return at;
}
