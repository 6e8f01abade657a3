import type { QueryParams } from '@parapet/api-contract';
import { fieldsOf, type Filter } from '@parapet/detection/filter/filter';
import { answersTo } from '@parapet/detection/query/searchable';
import { among } from '@parapet/platform-server/list-page';
import {
  factAnswers,
  placesOf,
  readAlertQuery,
  readGroup,
  type GroupBy,
} from '@parapet/platform-server/triage/query';
import { severityOf, type AlertRecord } from '../../data/entries';
import { occurrencesOf } from '../../data/events/alert-events';
import { controllerOf } from '../../data/events/log';
import { ownEventsOf } from '../../data/events/own-alerts';
import type { Logged } from '../../data/events/record';
import { sharedCache } from '../../data/shared-cache';
import type { Catalog } from '../../world/catalog/catalog';
import type { Tenant } from '../../world/tenant';
import { logOf } from '../events/tenant-log';
import { asking, knownFields } from '../hunt/events';
import { hostOf, kindOf, usersOf, valuesOfFact } from './facts';

export type Filters = Omit<QueryParams<'getAlertHistogram'>, 'buckets'>;

/** An alert from a sensor that keeps no records is searched by what its steps say. */
const eventsIn = sharedCache((alert: AlertRecord, { seed }: Catalog): Logged[] => {
  const logged = occurrencesOf(alert, controllerOf(seed)).filter(({ record }) => record);
  return logged.length > 0 ? (logged as Logged[]) : ownEventsOf({ ...alert, isOwn: true });
});

function answering(catalog: Catalog, filter: Filter): (alert: AlertRecord) => boolean {
  if (filter.kind === 'not') {
    const holds = answering(catalog, filter.of);
    return (alert) => !holds(alert);
  }
  if (filter.kind === 'and' || filter.kind === 'or') {
    const parts = filter.of.map((part) => answering(catalog, part));
    const quantifier = filter.kind === 'and' ? 'every' : 'some';
    return (alert) => parts[quantifier]((holds) => holds(alert));
  }
  const { facts, inEvents } = placesOf(filter);
  const ofEvent = asking(catalog.view, fieldsOf(filter), (fields) => answersTo(filter, fields));
  return (alert) =>
    facts.some((fact) => factAnswers(filter, fact, valuesOfFact(catalog, alert, fact))) ||
    (inEvents && eventsIn(alert, catalog).some(ofEvent)) ||
    (filter.field === null && answersTo(filter, { names: alert.objects.map(({ name }) => name) }));
}

/** The groups that an alert counts under. An empty value stands for none. */
export function groupValuesOf(alert: AlertRecord, by: GroupBy) {
  const values =
    by === 'user' ? usersOf(alert) : [by === 'rule' ? kindOf(alert) : hostOf(alert)?.name];
  return values.length > 0 ? values.map((value = '') => value) : [''];
}

/** The alerts that pass a list's filters, the newest first. */
export function matching({ catalog, person }: Tenant, filters: Filters) {
  const { severity, status, verdict } = filters;
  const keyword = filters.keyword?.trim().toLowerCase();
  const owner = filters.owner === '@me' ? person.account.userName : filters.owner;
  const group = filters.group ? readGroup(filters.group) : undefined;
  const query = filters.q && readAlertQuery(knownFields(logOf(catalog)), filters.q);
  const answers = query && answering(catalog, query);
  const inPeriod = catalog.inPeriod(filters);
  return catalog.alerts
    .all()
    .filter(
      (alert) =>
        inPeriod(alert.ago) &&
        among(severity, severityOf(alert.score)) &&
        among(status, alert.status) &&
        among(verdict, alert.status === 'closed' ? alert.verdict : undefined) &&
        (!owner || owner === (alert.owner?.id ?? 'none')) &&
        (!keyword || alert.text.includes(keyword)) &&
        (!group || groupValuesOf(alert, group.by).includes(group.value)) &&
        (!answers || answers(alert)),
    );
}
