import type { AlertFact } from '@parapet/detection/query/alert-fields';
import { severityOf, type AlertRecord } from '../../data/entries';
import { countOccurrences } from '../../data/events/alert-events';
import { levelOf, ruleFactsOf, ruleOf } from '../../data/events/rules';
import { sharedCache } from '../../data/shared-cache';
import { describeTechniques } from '../../data/vocabulary/techniques';
import type { Catalog } from '../../world/catalog/catalog';

export const hostOf = ({ objects }: AlertRecord) => objects.find(({ kind }) => kind === 'host');

export const usersOf = ({ objects }: AlertRecord) =>
  [
    ...new Set(objects.flatMap(({ kind, name }) => (kind === 'user' ? name.toLowerCase() : []))),
  ].sort();

export const ruleIdOf = sharedCache(
  (alert: AlertRecord) => alert.evidence?.rule?.id ?? ruleOf(alert)?.id ?? '',
);

/** Sensors that name no rule still raise alerts of one kind under one name. */
export const kindOf = (alert: AlertRecord) => ruleIdOf(alert) || alert.name;

export const matchCountOf = (alert: AlertRecord) =>
  ruleFactsOf(alert) ? countOccurrences(alert) : alert.evidence?.matchCount;

const techniquesOf = ({ techniques, steps }: AlertRecord) =>
  techniques ?? describeTechniques(steps.map(({ techniqueId = '' }) => [techniqueId, '']));

type Values = (string | number | undefined)[];

const FACTS: Record<AlertFact, (alert: AlertRecord, catalog: Catalog) => Values> = {
  id: ({ id }) => [id],
  rule: (alert) => [alert.name, ruleIdOf(alert)],
  technique: (alert) => techniquesOf(alert).flatMap(({ id, name }) => [id, name]),
  tactic: (alert) => techniquesOf(alert).flatMap(({ tactics = [] }) => tactics),
  level: (alert) => [alert.evidence?.level ?? levelOf(alert)],
  severity: ({ score }) => [severityOf(score)],
  score: ({ score }) => [score],
  matches: (alert) => [matchCountOf(alert)],
  status: ({ status }) => [status],
  verdict: (alert, { alerts }) => [alerts.stateOf(alert).verdict],
  reason: (alert, { alerts }) => [alerts.stateOf(alert).verdictReason],
  owner: ({ owner }) => [owner?.name, owner?.id],
  host: ({ objects }) => objects.flatMap(({ kind, name }) => (kind === 'host' ? name : [])),
  user: usersOf,
};

export const valuesOfFact = (catalog: Catalog, alert: AlertRecord, fact: AlertFact) =>
  FACTS[fact](alert, catalog).flatMap((value) => String(value ?? '') || []);
