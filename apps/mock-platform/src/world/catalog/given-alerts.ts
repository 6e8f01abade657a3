import type { Schemas } from '@parapet/api-contract';
import { contract } from '@parapet/api-contract/operations';
import type { View } from '../../data/details/view';
import { alertText, severityOf, type AlertRecord } from '../../data/entries';
import type { GivenAlert } from '../../data/own-objects';
import type { CatalogAlerts } from './alerts';

/** Severity follows the score, so one that is given alone takes a score from its range. */
const SCORES = { high: 80, medium: 50, low: 20 };

/** Fields that a sample's own records would contradict. */
const EVIDENCE = [
  'mainObject',
  'firstSeen',
  'lastSeen',
  'timeline',
  'graph',
  'level',
  'matchCount',
  'rule',
  'missingEvents',
] satisfies (keyof Schemas['Alert'])[];

const isWhole = (alert: GivenAlert) =>
  contract.components.schemas.Alert?.required?.every((field) => field in alert);

const blankAlert = (lastSeen: number) => ({
  status: 'new',
  owner: null,
  version: 1,
  firstSeen: lastSeen,
  lastSeen,
  summary: '',
  timeline: [],
  techniques: [],
  graph: { nodes: [], edges: [] },
  notes: [],
});

function scoreOf({ score, severity }: GivenAlert, before?: number) {
  if (score !== undefined || severity === undefined) return score ?? before ?? 0;
  return before !== undefined && severityOf(before) === severity ? before : SCORES[severity];
}

function amended(record: AlertRecord, given: GivenAlert, { epochMs }: View): AlertRecord {
  const { name = record.name, notes, severity, ...fields } = given;
  return {
    ...record,
    ...fields,
    name,
    ruleName: record.ruleName ?? record.name,
    text: alertText(record.id, name, record.objects[0]),
    notes:
      notes?.map(({ author, text, createdAt }) => ({ author, text, ago: epochMs - createdAt })) ??
      record.notes,
  };
}

/** Adds an alert, or lays the given fields over the one that has its id. A whole one replaces it. */
export function giveAlert(alerts: CatalogAlerts, view: View, alert: GivenAlert, now: number) {
  const before = isWhole(alert) ? undefined : alerts.find(alert.id);
  const given = { ...alert, score: scoreOf(alert, before?.score) };
  if (before && !EVIDENCE.some((field) => field in alert)) {
    return alerts.save(amended(before, given, view));
  }
  const rest = before ? alerts.describe(before) : blankAlert(alert.lastSeen ?? now);
  return alerts.adopt({ ...rest, ...given } as Schemas['Alert']);
}
