import type { Fields, FieldValue } from '../event';
import type { Rule } from '../rule';
import { EVERY_FIELD, type Field } from '../sources/field';
import type { RoutedRule } from '../sources/routes';
import { Automaton, type Word } from './automaton';
import { HINTED, plan, PROVED, type Plan, type Probe } from './plan';

/** The rules of one route, arranged so that an event is tried against only a few of them. */
export class RuleSet {
  private readonly entries: { rule: Rule; holds: Plan['holds'] }[] = [];
  /** Rules with nothing to look for first, which are always tried. */
  private readonly unfiltered: number[] = [];
  private readonly scanners: { field: Field; automaton: Automaton<number> }[];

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
    const planned = rules.map(({ rule, filter, map }) => ({
      rule,
      ...plan(filter, true, map, probes),
    }));
    this.ruleOfProbe = new Int32Array(probes.length);
    this.clausesOfProbe = new Uint8Array(probes.length);
    this.clausesOfRule = Uint8Array.from(planned, ({ clauses }) => 2 ** clauses.length - 1);
    this.findings = new Uint8Array(probes.length);
    this.unmet = new Uint8Array(rules.length);

    for (const [ruleIndex, { rule, holds, clauses }] of planned.entries()) {
      this.entries.push({ rule, holds });
      if (clauses.length === 0) this.unfiltered.push(ruleIndex);
      for (const [bit, clause] of clauses.entries()) {
        for (const { index } of clause.probes) {
          this.ruleOfProbe[index] = ruleIndex;
          this.clausesOfProbe[index] = (this.clausesOfProbe[index] ?? 0) | (1 << bit);
        }
      }
    }
    this.scanners = [...wordsByField(probes)].map(([field, words]) => ({
      field,
      automaton: new Automaton(words, (hits) => this.record(hits)),
    }));
  }

  match(fields: Fields): Rule[] {
    this.findings.fill(0);
    this.unmet.set(this.clausesOfRule);
    this.candidates = this.unfiltered.slice();

    for (const { field, automaton } of this.scanners) {
      if (field !== EVERY_FIELD) scanValue(automaton, field.read(fields));
      else for (const name in fields) scanValue(automaton, fields[name]);
    }
    return this.candidates
      .filter((index) => this.entries[index]?.holds(fields, this.findings))
      .sort((a, b) => a - b)
      .flatMap((index) => this.entries[index]?.rule ?? []);
  }

  private record(hits: number[]): void {
    const { findings, unmet, ruleOfProbe, clausesOfProbe } = this;
    for (const hit of hits) {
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

function scanValue(automaton: Automaton<number>, value: FieldValue | undefined): void {
  if (typeof value === 'string') automaton.scan(value);
  else if (value) for (const text of value) automaton.scan(text);
}

/** A word's payload is its probe's index, with the finding in the two lowest bits. */
function wordsByField(probes: Probe[]): Map<Field, Word<number>[]> {
  const byField = new Map<Field, Word<number>[]>();
  for (const { index, field, literals } of probes) {
    const words = byField.get(field) ?? [];
    byField.set(field, words);
    for (const { text, atStart, atEnd, proves } of literals) {
      words.push({ text, atStart, atEnd, payload: (index << 2) | (proves ? PROVED : HINTED) });
    }
  }
  return byField;
}
