import type { Fields, FieldValue } from '../event';
import type { Rule } from '../rule';
import { EVERY_FIELD, type Field } from '../sources/field';
import type { RoutedRule } from '../sources/routes';
import type { Word } from './grams';
import { HINTED, plan, PROVED, type Plan, type Probe } from './plan';
import { Scanner } from './scanner';

/** The rules of one route, arranged so that an event is tried against only a few of them. */
export class RuleSet {
  private readonly rules: Rule[];
  private readonly checks: Plan['holds'][];
  /** Rules with nothing to look for first, which are always tried. */
  private readonly unfiltered: number[] = [];
  private readonly scanners: { field: Field; scanner: Scanner }[];

  /** By probe: its rule, and a bit for each of that rule's clauses that it meets. */
  private readonly ruleOfProbe: Int32Array;
  private readonly clausesOfProbe: Uint8Array;
  /** By rule: a bit for each clause. */
  private readonly clausesOfRule: Uint8Array;

  // The state of the event at hand.
  private readonly findings: Uint8Array;
  private readonly unmet: Uint8Array;
  private candidates: number[] = [];

  constructor(rules: RoutedRule[]) {
    const probes: Probe[] = [];
    const planned = rules.map(({ filter, map }) => plan(filter, true, map, probes));
    this.rules = rules.map(({ rule }) => rule);
    this.checks = planned.map(({ holds }) => holds);
    this.ruleOfProbe = new Int32Array(probes.length);
    this.clausesOfProbe = new Uint8Array(probes.length);
    this.clausesOfRule = Uint8Array.from(planned, ({ clauses }) => 2 ** clauses.length - 1);
    this.findings = new Uint8Array(probes.length);
    this.unmet = new Uint8Array(rules.length);

    for (const [ruleIndex, { clauses }] of planned.entries()) {
      if (clauses.length === 0) this.unfiltered.push(ruleIndex);
      for (const [bit, clause] of clauses.entries()) {
        for (const { index } of clause.probes) {
          this.ruleOfProbe[index] = ruleIndex;
          this.clausesOfProbe[index] = (this.clausesOfProbe[index] ?? 0) | (1 << bit);
        }
      }
    }
    const record = this.record.bind(this);
    this.scanners = [...wordsByField(probes)].map(([field, words]) => ({
      field,
      scanner: new Scanner([...words.values()], record),
    }));
  }

  match(fields: Fields): Rule[] {
    this.findings.fill(0);
    this.unmet.set(this.clausesOfRule);
    this.candidates = this.unfiltered.slice();

    for (const { field, scanner } of this.scanners) {
      if (field !== EVERY_FIELD) scanValue(scanner, field.read(fields));
      else for (const name in fields) scanValue(scanner, fields[name]);
    }
    const fired = this.candidates.filter((at) => this.checks[at]?.(fields, this.findings));
    if (fired.length > 1) fired.sort((a, b) => a - b);
    return fired.map((at) => this.rules[at] as Rule);
  }

  private record(hits: Int32Array, from: number, to: number): void {
    const { findings, unmet, ruleOfProbe, clausesOfProbe } = this;
    for (let at = from; at < to; at++) {
      const hit = hits[at] as number;
      const probe = hit >> 2;
      findings[probe] = (findings[probe] as number) | (hit & 3);
      const rule = ruleOfProbe[probe] as number;
      const before = unmet[rule] as number;
      const after = before & ~(clausesOfProbe[probe] as number);
      unmet[rule] = after;
      if (after === 0 && before !== 0) this.candidates.push(rule);
    }
  }
}

function scanValue(scanner: Scanner, value: FieldValue | undefined): void {
  if (typeof value === 'string') scanner.scan(value);
  else if (value) for (const text of value) scanner.scan(text);
}

/** A payload is a probe's index, with the finding in the two lowest bits. */
function wordsByField(probes: Probe[]): Map<Field, Map<string, Word>> {
  const byField = new Map<Field, Map<string, Word>>();
  for (const { index, field, literals } of probes) {
    const words = byField.get(field) ?? new Map<string, Word>();
    byField.set(field, words);
    for (const { text, atStart, atEnd, proves } of literals) {
      const key = `${atStart ? '^' : '*'}${text}${atEnd ? '$' : '*'}`;
      const word = words.get(key) ?? { text, atStart, atEnd, payloads: [] };
      words.set(key, word);
      word.payloads.push((index << 2) | (proves ? PROVED : HINTED));
    }
  }
  return byField;
}
