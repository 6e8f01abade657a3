import type { Schemas } from '@parapet/api-contract';
import { writeConditions } from '@parapet/detection/exceptions/conditions';
import type { Exception } from '@parapet/detection/exceptions/exception';
import { parseFilters } from '@parapet/detection/exceptions/parse-filters';
import { writeFilter } from '@parapet/detection/exceptions/write-filter';
import { RuleError } from '@parapet/detection/sigma/rule-error';
import { parseNetwork } from '@parapet/detection/values/network';
import { refuse } from '../causes';
import { badRequest, notFound } from '../errors';

type Input = Schemas['ExceptionInput'];

export interface SavedException extends Exception {
  /** Absent for a filter among the rule files. */
  savedAt?: number;
}

const MOST_EXCEPTIONS = 2000;

export function readSigma(sigma: string) {
  try {
    return parseFilters(sigma);
  } catch (error) {
    throw error instanceof RuleError ? badRequest(`${error.message}.`) : error;
  }
}

function checkNetworks({ conditions = [] }: Input['scope']) {
  for (const [index, { operator, values }] of conditions.entries()) {
    const place = values.findIndex(
      (each) => operator === 'inNetwork' && !parseNetwork(each.trim()),
    );
    if (place < 0) continue;
    const [field, value] = [`scope.conditions[${index}].values[${place}]`, values[place]];
    throw refuse(`"${value}" is not a network such as 10.0.0.0/8.`, {
      reason: 'notRange',
      field,
      value,
    });
  }
}

/** By way of its YAML, so that what is saved is what an export reads back as. */
export function readInput(
  { title, reason, scope }: Input,
  own: Pick<Exception, 'id' | 'author'> & Partial<Pick<Exception, 'written'>>,
): Exception {
  const { ruleIds: rules, conditions, expiresAt } = scope;
  const { product, category, service } = scope.logSource;
  const written = conditions ? writeConditions(conditions) : own.written;
  if (!written) {
    throw refuse('An exception needs a condition.', {
      reason: 'required',
      field: 'scope.conditions',
    });
  }
  checkNetworks(scope);
  const logSource = { product, category, service };
  const { id, author } = own;
  const sigma = writeFilter({ id, author, title, reason, expiresAt, logSource, rules, written });
  return readSigma(sigma)[0] as Exception;
}

export function findException(saved: SavedException[], id: string) {
  const found = saved.find((each) => each.id === id);
  if (!found) throw notFound('exception', id);
  return found;
}

/** A filter among the rule files belongs to its file. */
export function findOwnException(saved: SavedException[], id: string) {
  const found = findException(saved, id);
  if (found.path) throw badRequest(`"${found.title}" is in ${found.path}. Change it there.`);
  return found;
}

export function requireRoom(saved: SavedException[], next: Exception[]) {
  const ids = new Set([...saved.filter(({ path }) => !path), ...next].map(({ id }) => id));
  if (ids.size <= MOST_EXCEPTIONS) return;
  const cause = { reason: 'full', limit: MOST_EXCEPTIONS };
  throw refuse(`There is no room for more exceptions: the limit is ${MOST_EXCEPTIONS}.`, cause);
}

/** The exceptions that a preview tries, and what it can say without looking at a match. */
export function readTrial(
  { scope, id, sigma }: Schemas['ExceptionTrial'],
  saved: SavedException[],
) {
  if (scope && sigma === undefined) {
    const own = id === undefined ? { id: 'trial' } : findException(saved, id);
    return { tried: [readInput({ title: 'The exception', reason: '', scope }, own)], replaces: [] };
  }
  if (scope || sigma === undefined) throw badRequest('Give either scope or sigma.');
  const tried = readSigma(sigma);
  const replaced = saved.filter((old) => tried.some(({ id }) => id === old.id));
  return { tried, replaces: replaced.map(({ title }) => title) };
}
