import { validateHeaderName, validateHeaderValue } from 'node:http';
import type { Rule } from './rule';

type Conflict = [path: string[], problem: string];

/** A wrong one would leave the answer unreadable, which is what `fault` is for. */
const FRAMING = /^(content-(length|type|encoding)|transfer-encoding|connection|trailer|upgrade)$/i;

function headerConflict([name, value]: [string, string | number]): Conflict[] {
  if (FRAMING.test(name)) return [[['headers', name], 'is set by the mock.']];
  try {
    validateHeaderName(name);
    validateHeaderValue(name, String(value));
    return [];
  } catch {
    return [[['headers', name], 'has a character that an HTTP header cannot hold.']];
  }
}

/** The first field that cannot work beside the others. */
export function conflictIn(rule: Rule): Conflict | undefined {
  const { delayMs, headers, fault } = rule;
  const answers = (['status', 'body', 'patch', 'fault'] as const).filter((key) => key in rule);
  if (answers.length > 1 && answers.join() !== 'status,body') {
    return [[answers[1] ?? ''], `cannot go with ${answers[0]}.`];
  }
  if (rule.code !== undefined && (rule.status === undefined || 'body' in rule)) {
    return [['code'], 'needs a status and no body.'];
  }
  if (rule.passThrough && answers.length > 0) {
    return [['passThrough'], `cannot go with ${answers[0]}.`];
  }
  if (rule.failureRate !== undefined && answers.length === 0) {
    return [['failureRate'], 'needs a status, body, patch or fault.'];
  }
  if (typeof delayMs === 'object' && delayMs.min > delayMs.max) {
    return [['delayMs', 'min'], 'must not be above max.'];
  }
  if (headers && fault && fault !== 'malformed') {
    return [['headers'], `are the answer's, and "${fault}" sends none.`];
  }
  return Object.entries(headers ?? {}).flatMap(headerConflict)[0];
}
