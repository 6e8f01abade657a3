import type { Schemas } from '@parapet/api-contract';
import { readTrial } from '@parapet/platform-server/exceptions/read-input';
import { newestFirst } from '../../data/events/log';
import type { Tenant } from '../../world/tenant';
import { eventsOf } from '../events/records';
import { screenAlerts } from './matches';
import { exceptionsOf, isKeptIn } from './state';

export function previewException(
  tenant: Tenant,
  trial: Schemas['ExceptionTrial'],
): Schemas['ExceptionPreview'] {
  const { catalog } = tenant;
  const { alerts } = catalog;
  const { tried, replaces } = readTrial(trial, exceptionsOf(tenant).saved);
  const ownId = trial.alertId === undefined ? undefined : alerts.get(trial.alertId).id;
  const screened = screenAlerts(tenant, tried);
  const own = screened.find(({ alert }) => alert.id === ownId);
  const hit = screened.filter(({ hidden }) => hidden.length > 0);
  const others = hit.filter((each) => each !== own);
  const judged = hit.map(({ alert }) => alert).filter(({ verdict }) => verdict === 'true_positive');
  const hidden = hit.flatMap((each) => each.hidden).sort(newestFirst);
  const isKept = isKeptIn(tenant);
  const shown = new Set(alerts.all());
  return {
    matches: screened.reduce((sum, { matches }) => sum + matches.length, 0),
    hidden: hidden.length,
    alerts: others.filter(({ alert, isCovered }) => isCovered && shown.has(alert) && !isKept(alert))
      .length,
    keptAlerts: others.filter(({ alert }) => isKept(alert)).length,
    judgedTrue: {
      total: judged.length,
      items: judged.slice(0, 10).map(({ id, name }) => ({ id, name })),
    },
    ofAlert: own && { matches: own.matches.length, hidden: own.hidden.length },
    examples: hidden.slice(0, 5).map((match) => eventsOf(catalog).lineOf(match)),
    replaces,
  };
}
