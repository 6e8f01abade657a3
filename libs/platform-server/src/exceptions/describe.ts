import type { QueryParams, Schemas } from '@parapet/api-contract';
import { readConditions } from '@parapet/detection/exceptions/conditions';
import {
  appliesTo,
  namesRule,
  type Exception,
  type RuleIdentity,
} from '@parapet/detection/exceptions/exception';
import { writeFilter } from '@parapet/detection/exceptions/write-filter';
import { Download } from '../api/download';
import { describeChanges } from '../changes';
import { among, listPage } from '../list-page';
import { versionOf } from '../versions';
import type { SavedException } from './read-input';

export type TitledRule = RuleIdentity & { title: string };

/** Any alert may have come, gone or changed. */
export const EXCEPTIONS_APPLIED = { app: 'workbench', type: 'alert', subtype: 'exceptions' };

interface Facts {
  rules: TitledRule[];
  now: number;
  hidden?: number;
  lastHidden?: number;
  isApplying?: boolean;
}

export function describeException(exception: SavedException, facts: Facts): Schemas['Exception'] {
  const { id, title, reason, author, savedAt, expiresAt, logSource, path } = exception;
  const { now, hidden = 0, lastHidden, isApplying } = facts;
  const rules = facts.rules.filter((rule) => appliesTo(exception, rule));
  const inForce = (expiresAt ?? Infinity) <= now ? 'expired' : 'active';
  const sigma = writeFilter(exception);
  return {
    ...{ id, title, reason, author, savedAt, expiresAt, logSource, sigma, hidden, lastHidden },
    state: isApplying ? 'applying' : rules.length > 0 ? inForce : 'unused',
    rules: exception.rules.map((name) => ({
      id: name,
      title: rules.find((rule) => namesRule(name, rule))?.title,
    })),
    conditions: readConditions(exception.written),
    path: path || undefined,
    version: versionOf(sigma),
  };
}

export const exceptionPage = (rows: Schemas['Exception'][], query: QueryParams<'listExceptions'>) =>
  listPage(
    rows.filter(({ state }) => among(query.state, state)),
    { ...query, sort: query.sort ?? 'title' },
    ({ sigma, title, reason, rules, conditions = [] }) => [
      ...[title, reason, sigma],
      ...rules.map((rule) => rule.title),
      ...conditions.flatMap(({ values }) => values),
    ],
  );

export function filterDownload(saved: SavedException[]) {
  const text = saved
    .filter(({ path }) => !path)
    .map(writeFilter)
    .join('---\n');
  return new Download(Buffer.from(text), 'application/yaml', 'mf_parapet_exceptions.yml');
}

const factsOf = (exception?: Exception) => ({
  Title: exception?.title,
  Reason: exception?.reason,
  Rules: exception && (exception.rules.join(', ') || 'any'),
  'Log source': exception && Object.values(exception.logSource).join(' '),
  Filter: exception && JSON.stringify(exception.written),
  Expiry: exception?.expiresAt === undefined ? undefined : new Date(exception.expiresAt).toJSON(),
});

/** The audit entry for an exception that was added, changed or removed. */
export function exceptionEntry(before: Exception | undefined, after: Exception | undefined) {
  const [old, next] = [factsOf(before), factsOf(after)];
  const names = Object.keys(old) as (keyof typeof old)[];
  return {
    action: `${before ? (after ? 'Changed' : 'Removed') : 'Added'} an exception`,
    target: next.Title ?? old.Title,
    detail: describeChanges(Object.fromEntries(names.map((n) => [n, [old[n], next[n]]]))),
  };
}

/** What the alert that an exception was made from is told. */
export const exceptionNote = ({ title, reason = '' }: Exception) =>
  `Added the exception "${title}": ${reason}`.slice(0, 2000);
