import type { OperationId } from '@parapet/api-contract';
import { findOperation } from '@parapet/api-contract/operations';
import { readRequest } from '@parapet/api-contract/read-request';
import {
  nearestOperation,
  type JournalEntry,
  type JournalReport,
  type ListedRule,
} from '@parapet/mock-platform';
import { parseJson } from './control';
import type { Call } from './operation-types';

/** Tests often run with no type check, and a misspelt id would count no calls. */
export function knownId(name: string): OperationId {
  const operation = findOperation(name);
  if (!operation) throw new Error(`"${name}" is not an operation.${nearestOperation(name)}`);
  return operation.id;
}

export function toCall<Id extends OperationId>(entry: JournalEntry, origin: string) {
  const url = new URL(origin + entry.url);
  const body = parseJson(entry.requestBody);
  const { path = {}, query = {} } =
    readRequest(entry.method, url, { headers: {}, body })?.parts ?? {};
  // Reading a request fills in the contract's defaults, which the caller did not send.
  const sent = Object.entries(query).filter(([name]) => url.searchParams.has(name));
  const response = entry.status < 300 ? parseJson(entry.responseBody) : undefined;
  return { ...entry, path, query: Object.fromEntries(sent), body, response } as Call<Id>;
}

function describeProblem({ method, url, unmatched, violations, responseBody }: JournalEntry) {
  const { error } = Object(parseJson(responseBody)) as { error?: { message?: string } };
  const reasons = unmatched
    ? [error?.message ?? 'No operation matches.']
    : violations.map(({ side, message }) => `The ${side} breaks the contract: ${message}`);
  return `${method} ${url.slice(0, 200)}\n    ${reasons.join('\n    ')}`;
}

export function assertClean({ problems }: JournalReport, mustBeUsed: ListedRule[]) {
  const unused = mustBeUsed.filter(({ used }) => used === 0);
  const lines = [
    ...problems.map(describeProblem),
    ...unused.map(({ id, operation }) => `${id}, for ${operation}, met no call.`),
  ];
  if (lines.length > 0) throw new Error(['The world is not clean:', ...lines].join('\n  '));
}
