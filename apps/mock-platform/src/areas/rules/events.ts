import type { CommonValue } from '@parapet/detection/correlation/feeds';
import type { DetectionEvent } from '@parapet/detection/event';
import type { Rule } from '@parapet/detection/rule';
import { ANY_LOG } from '@parapet/detection/sources/any-log';
import { kindOf } from '@parapet/detection/sources/routes';
import { trialOf } from '@parapet/detection/trial/trial';
import { COMMON_FIELDS } from '../../data/events/common-fields';
import { commonOf, windowsLogOf, type Logged, type LogRecord } from '../../data/events/record';
import { sharedCache } from '../../data/shared-cache';
import type { Catalog } from '../../world/catalog/catalog';
import { logOf } from '../events/tenant-log';

const IS_COMMON = new Set<string>(COMMON_FIELDS);

/** With the header that a real log writes, by which a rule's log source is found. */
function asLogged(record: LogRecord): DetectionEvent {
  const { fields, log, code, host } = record;
  const windows = windowsLogOf(record);
  if (log === 'auditd') return { product: 'auditd', fields: { type: String(code), ...fields } };
  if (!windows) return { product: log.toLowerCase(), fields };
  const header = {
    Channel: windows.channel,
    Provider_Name: windows.provider,
    EventID: String(code),
  };
  return {
    product: 'windows',
    fields: { ...header, ...(host && { Computer: host.name }), ...fields },
  };
}

/** A rule for any log reads just what a hunt does. */
export const eventFor = (record: LogRecord, { logSource }: Rule): DetectionEvent =>
  logSource.product === ANY_LOG.product
    ? { product: '', fields: { ...record.fields, ...commonOf(record) } }
    : asLogged(record);

function commonValue(record: LogRecord): CommonValue {
  const common = commonOf(record);
  return (name) => (IS_COMMON.has(name) ? common[name] : null);
}

const kindsIn = sharedCache((events: readonly Logged[]) => {
  const byLog = new Map(events.map(({ record }) => [`${record.log} ${record.code}`, record]));
  return [...byLog.values()].map((record) => kindOf(asLogged(record)));
});

export const seenKinds = (catalog: Catalog) => kindsIn(logOf(catalog));

/** `rules` end with the one on trial. */
export function tryOnLog(catalog: Catalog, rules: Rule[], events = logOf(catalog)) {
  function* tried() {
    for (const event of events) {
      const { record, ago } = event;
      yield {
        key: event,
        time: catalog.view.millis(ago),
        eventFor: (rule: Rule) => eventFor(record, rule),
        common: () => commonValue(record),
      };
    }
  }
  return trialOf(rules)(tried());
}
