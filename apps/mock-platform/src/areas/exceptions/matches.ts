import type { DetectionEvent } from '@parapet/detection/event';
import type { Exception } from '@parapet/detection/exceptions/exception';
import { Screen } from '@parapet/detection/exceptions/screen';
import type { TitledRule } from '@parapet/platform-server/exceptions/describe';
import type { AlertRecord } from '../../data/entries';
import { occurrencesOf, type Occurrence } from '../../data/events/alert-events';
import { controllerOf, newestFirst, seedLog } from '../../data/events/log';
import { windowsLogOf, type Logged, type LogRecord } from '../../data/events/record';
import { ruleOf } from '../../data/events/rules';
import type { Catalog } from '../../world/catalog/catalog';

export type Match = Occurrence & Logged;

/** With the header that a Windows log gives every record. */
export function eventOf(record: LogRecord): DetectionEvent {
  const header = {
    EventID: String(record.code),
    Channel: windowsLogOf(record)?.channel ?? record.log,
    ...(record.host && { Computer: record.host.name }),
  };
  return { product: 'windows', fields: { ...header, ...record.fields } };
}

/** An alert's other lines only give context. */
export const matchesOf = ({ seed }: Catalog, alert: AlertRecord) =>
  occurrencesOf(alert, controllerOf(seed)).filter(
    (line): line is Match => line.record !== undefined && Boolean(line.matched?.length),
  );

export function loadedRuleOf(alert: AlertRecord): TitledRule | undefined {
  const rule = ruleOf(alert);
  if (!rule || rule.retired) return undefined;
  return { id: rule.id, title: rule.title, logSource: { product: 'windows' } };
}

export function loadedRules({ alerts }: Catalog) {
  const examples = new Map(alerts.withHidden().map((a) => [a.ruleName ?? a.name, a]));
  return [...examples.values()].flatMap((alert) => loadedRuleOf(alert) ?? []);
}

/** For each alert of the exceptions' rules, its matches and those of them that are hidden. */
export function screenAlerts(catalog: Catalog, exceptions: Exception[]) {
  // It refuses when the events would not fit in memory.
  if (exceptions.length > 0) seedLog(catalog.seed);
  const screen = new Screen(exceptions);
  return catalog.alerts.withHidden().flatMap((alert) => {
    const rule = loadedRuleOf(alert);
    if (!rule || screen.of(rule).length === 0) return [];
    const matches = matchesOf(catalog, alert);
    const hidden = matches.filter(
      ({ record, ago }) => screen.hiding(rule, eventOf(record), catalog.view.millis(ago)).length,
    );
    return {
      alert,
      matches,
      hidden,
      isCovered: hidden.length > 0 && hidden.length === matches.length,
    };
  });
}

export const hiddenBy = (catalog: Catalog, exceptions: Exception[]) =>
  screenAlerts(catalog, exceptions)
    .flatMap(({ hidden }) => hidden)
    .sort(newestFirst);
