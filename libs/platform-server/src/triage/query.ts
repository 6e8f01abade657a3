import type { Schemas } from '@parapet/api-contract';
import type { Test } from '@parapet/detection/filter/filter';
import {
  ALERT_FACTS,
  AlertFieldNames,
  factOf,
  type AlertFact,
} from '@parapet/detection/query/alert-fields';
import { answersTo } from '@parapet/detection/query/searchable';
import { readQuery, type KnownFields } from '../hunt/read-query';
import { VERDICTS } from './state';

const VALUES_OFFERED = 500;

/** A bare `high` or `new` would otherwise find half of all alerts. */
const SEARCHED_BY_WORDS: AlertFact[] = [
  'id',
  'rule',
  'technique',
  'tactic',
  'host',
  'user',
  'owner',
  'reason',
];

/** Throws the 400. */
export const readAlertQuery = (known: KnownFields, query: string) =>
  readQuery(known, query, new AlertFieldNames(known.map(({ name }) => name))).filter;

/** Where a term is looked for: in which of the alert's facts, and whether in its events. */
export function placesOf({ field }: Test) {
  const fact = factOf(field);
  return { facts: fact ? [fact] : field === null ? SEARCHED_BY_WORDS : [], inEvents: !fact };
}

/** The ways in which people write `in_progress` or Credential Access. */
const spellings = (name: string) => ['_', '-', ' '].map((gap) => name.replace(/[ _-]/g, gap));

const FURTHER_VALUES: Partial<Record<AlertFact, (value: string) => string[]>> = {
  status: (status) => [...spellings(status), ...(status === 'closed' ? [] : ['open'])],
  verdict: spellings,
  tactic: spellings,
  // A sub-technique is also its parent, and answers to its own name without the parent's.
  technique: (value) => value.match(/^T\d+(?=\.)/) ?? value.split(': '),
  host: (name) => name.match(/^[^.]*[^\d.][^.]*(?=\.)/) ?? [],
};

/** Whether a term holds of a fact that has these values. */
export function factAnswers(test: Test, fact: AlertFact, values: readonly string[]) {
  const all = values.flatMap((value) => [value, ...(FURTHER_VALUES[fact]?.(value) ?? [])]);
  return all.length > 0 && answersTo(test, { [test.field ?? fact]: all });
}

const FIXED_VALUES: Partial<Record<AlertFact, readonly string[]>> = {
  level: ['critical', 'high', 'medium', 'low'],
  severity: ['high', 'medium', 'low'],
  status: ['open', 'new', 'in_progress', 'closed'],
  verdict: VERDICTS,
};

/** The facts, each with the values that a query box can offer for it. */
export const listFacts = (
  occurring: Partial<Record<AlertFact, string[]>>,
): Schemas['AlertFieldList']['facts'] =>
  ALERT_FACTS.map((name) => ({
    name,
    values: [...(FIXED_VALUES[name] ?? [...new Set(occurring[name])].sort())].slice(
      0,
      VALUES_OFFERED,
    ),
  }));

export type GroupBy = 'rule' | 'host' | 'user';

/** A group's id is what it groups by and the value, which is empty for alerts that have none. */
export function readGroup(id: string) {
  const colon = id.indexOf(':');
  return { by: id.slice(0, colon) as GroupBy, value: id.slice(colon + 1) };
}
