import { planCorrelations } from '@parapet/detection/correlation/feeds';
import { finishTrial } from '@parapet/detection/trial/trial';
import type { AlertRecord } from '../../data/entries';
import { ruleOf } from '../../data/events/rules';
import { ruleFiles } from '../../data/rules/rule-files';
import type { Catalog } from '../../world/catalog/catalog';
import { logOf } from '../events/tenant-log';
import { tryOnLog } from '../rules/events';

/** Why a correlation raised an alert, as the rule itself finds it in the alert's events. */
export function reasonOf(catalog: Catalog, alert: AlertRecord) {
  const id = ruleOf(alert)?.id;
  const planned = planCorrelations(ruleFiles().rules).find(({ rule }) => rule.id === id);
  if (!planned) return [];
  const rules = [...planned.parts, planned.rule];
  const own = logOf(catalog).filter((event) => event.id.startsWith(`${alert.id}.`));
  return finishTrial(rules, tryOnLog(catalog, rules, own)).correlated?.reasons ?? [];
}
