import { findOperation, type Operation } from '@parapet/api-contract/operations';
import type { RequestParts } from '@parapet/api-contract/validators';
import { badRequest } from '@parapet/platform-server/errors';
import { LIMITS } from '../data/limits';
import { createRandom, type Random } from '../data/random';
import { conditionOf, fits } from '../data/scenarios/condition';
import type { Progress, ReplayRule } from '../data/scenarios/replay';
import type { Rule } from '../data/scenarios/rule';

export interface ActiveRule extends Rule {
  id: string;
  used: number;
  /** Absent for a rule without `times`. */
  remaining?: number;
  /** For the rule that stands for a whole recording. */
  replay?: { file: string; answers: number };
}

/** What a rule does to one call, with its dice thrown. */
export interface Ruling extends Omit<ActiveRule, 'delayMs' | 'failureRate'> {
  delayMs?: number;
}

interface Entry {
  rule: ActiveRule;
  condition: Rule['when'];
  /** Absent for `*`. */
  operation?: Operation;
  added: boolean;
  /** Its own, so that calls under other rules do not change its luck. */
  dice?: Random;
  replay: ReplayRule['replay'];
}

/** A world's rules. Those added while it runs come before the scenario's; the first match wins. */
export class Rules {
  #entries: Entry[];
  #count = 0;
  readonly #progress: Progress = new Map();

  constructor(
    fromScenario: Rule[],
    private readonly seed: number,
  ) {
    this.#entries = fromScenario.map((rule) => this.#entry(rule, false));
  }

  #entry(rule: ReplayRule, added: boolean): Entry {
    const active = { ...rule, id: `rule-${++this.#count}`, used: 0, remaining: rule.times };
    return {
      rule: active,
      condition: conditionOf(rule),
      operation: findOperation(rule.operation),
      added,
      replay: rule.replay,
    };
  }

  get full() {
    return this.#entries.length >= LIMITS.rules;
  }

  list() {
    return this.#entries.map(({ rule }) => rule);
  }

  /** Where in the list a new rule would go. */
  placeOf({ first }: Pick<Rule, 'first'>) {
    return first ? 0 : this.#entries.findLastIndex(({ added }) => added) + 1;
  }

  add(rule: Rule) {
    if (this.full) {
      throw badRequest(`A world holds at most ${LIMITS.rules} rules. Remove some first.`);
    }
    const entry = this.#entry(rule, true);
    this.#entries.splice(this.placeOf(rule), 0, entry);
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
    for (const entry of this.#entries) {
      const { rule, condition, operation = called, replay } = entry;
      if (operation !== called || rule.remaining === 0 || !fits(condition, request)) continue;
      const recorded = replay?.next(called, request, this.#progress);
      if (replay && !recorded) continue;
      rule.used++;
      if (rule.remaining) rule.remaining--;
      return { ...this.#ruling(entry), ...recorded };
    }
    return undefined;
  }

  #ruling(entry: Entry): Ruling {
    const { delayMs: delay, failureRate, ...rule } = entry.rule;
    const dice = () => (entry.dice ??= createRandom(`${rule.id} ${this.seed}`));
    const delayMs = typeof delay === 'object' ? dice().int(delay.min, delay.max) : delay;
    if (failureRate === undefined || dice().chance(failureRate)) return { ...rule, delayMs };
    return { id: rule.id, operation: rule.operation, used: rule.used, delayMs };
  }
}
