import { findOperation, type Operation } from '@parapet/api-contract/operations';
import type { RequestParts } from '@parapet/api-contract/validators';
import { badRequest } from '@parapet/platform-server/errors';
import { LIMITS } from '../data/limits';
import type { Rule } from '../data/scenarios/rule';

export interface ActiveRule extends Rule {
  id: string;
  used: number;
  /** Absent for a rule without `times`. */
  remaining?: number;
}

/**
 * Objects match when the wanted fields do, and lists when they hold the wanted items.
 * Text and numbers match by their spelling.
 */
function fits(wanted: unknown, actual: unknown): boolean {
  if (typeof wanted !== 'object' || wanted === null) {
    if (Array.isArray(actual)) return actual.some((each) => fits(wanted, each));
    return wanted === actual || (typeof actual !== 'object' && String(wanted) === String(actual));
  }
  if (typeof actual !== 'object' || actual === null) return false;
  if (Array.isArray(wanted)) {
    return Array.isArray(actual) && wanted.every((item) => actual.some((each) => fits(item, each)));
  }
  return Object.entries(wanted).every(([key, value]) => fits(value, Reflect.get(actual, key)));
}

/** A request's header names arrive in lower case. */
function conditionOf({ when = {} }: Rule) {
  const headers = Object.entries(when.headers ?? {});
  return {
    ...when,
    headers: Object.fromEntries(headers.map(([name, value]) => [name.toLowerCase(), value])),
  };
}

interface Entry {
  rule: ActiveRule;
  condition: Rule['when'];
  /** Absent for `*`. */
  operation?: Operation;
  added: boolean;
}

/** A world's rules. Those added while it runs come before the scenario's; the first match wins. */
export class Rules {
  #entries: Entry[];
  #count = 0;

  constructor(fromScenario: Rule[]) {
    this.#entries = fromScenario.map((rule) => this.#entry(rule, false));
  }

  #entry(rule: Rule, added: boolean): Entry {
    const active = { ...rule, id: `rule-${++this.#count}`, used: 0, remaining: rule.times };
    return {
      rule: active,
      condition: conditionOf(rule),
      operation: findOperation(rule.operation),
      added,
    };
  }

  get full() {
    return this.#entries.length >= LIMITS.rules;
  }

  list() {
    return this.#entries.map(({ rule }) => rule);
  }

  add(rule: Rule) {
    if (this.full) {
      throw badRequest(`A world holds at most ${LIMITS.rules} rules. Remove some first.`);
    }
    const entry = this.#entry(rule, true);
    this.#entries.splice(this.#entries.findLastIndex(({ added }) => added) + 1, 0, entry);
    return entry.rule;
  }

  /** Removes one rule, or all of them. Says whether there was any to remove. */
  remove(id?: string) {
    const before = this.#entries.length;
    this.#entries = this.#entries.filter(({ rule }) => id !== undefined && rule.id !== id);
    return this.#entries.length < before;
  }

  /** The rule for a call, which uses up one of its `times`. */
  take(called: Operation, request: RequestParts) {
    const rule = this.#entries.find(
      ({ rule, condition, operation = called }) =>
        operation === called && rule.remaining !== 0 && fits(condition, request),
    )?.rule;
    if (rule) rule.used++;
    if (rule?.remaining) rule.remaining--;
    return rule;
  }
}
