import type { CommonFields } from '../common-fields';
import type { Fields, LogEvent } from '../event';

/** What the events of one system mean. */
export interface Product {
  common(fields: Fields): CommonFields;
  /** In English, and only of the event's own values. */
  sentence(fields: Fields, common: CommonFields): string;
  /** Its log and kind, such as `Sysmon 1` or `Zeek dns`. */
  log(fields: Fields): string;
  /** The same for one event in any format, if the record has an id of its own. */
  identity?(event: Pick<LogEvent, 'fields' | 'timeMs'>): string | undefined;
  /** For a record with no id: a text that is the same in each format. Its raw text, by default. */
  content?(fields: Fields): string;
}

/** For `content`, where formats list the same fields in different orders. */
export const inNameOrder = (fields: Fields) =>
  JSON.stringify(Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1)));
