import type { Schemas } from '@parapet/api-contract';
import { lacksOn } from '@parapet/detection/coverage';
import { huntToRule } from '@parapet/detection/query/to-rule';
import type { EventKind } from '@parapet/detection/sources/routes';
import { fieldsNamedBy, finishTrial, type TrialPart } from '@parapet/detection/trial/trial';
import { readQuery, type KnownFields } from '../hunt/read-query';
import { describeRule, refOf } from './describe';
import { readDraft, type Draft } from './draft';
import type { RuleBook } from './rule-book';

const HOSTS_SHOWN = 5;

const lackOf = ({ book, rule }: Draft, seen: EventKind[]) =>
  lacksOn(book.withParts(rule), seen)(rule);

export function checkRule(
  book: RuleBook,
  seen: EventKind[],
  { text, ruleId }: Schemas['RuleDraft'],
): Schemas['RuleCheck'] {
  const draft = readDraft(book, text, ruleId);
  if (Array.isArray(draft)) return { faults: draft, silences: [] };
  const raisesAlerts = (id: string) => {
    const rule = book.entries.get(id)?.rule;
    return rule && !rule.quiet && rule.level !== 'informational' && book.isOn(id);
  };
  return {
    faults: [],
    rule: describeRule(draft.rule),
    needs: lackOf(draft, seen),
    silences: draft.book.loaded.filter(({ id, quiet }) => quiet && raisesAlerts(id)).map(refOf),
  };
}

/** A trial's answer, with the keys of the events that it shows. */
export function describeTrial<Key>(draft: Draft, seen: EventKind[], whole: TrialPart<Key>) {
  const rules = draft.book.withParts(draft.rule);
  const { tally, correlated } = finishTrial(rules, whole);
  const { events, firstEvent, lastEvent, read, matches, unknown, present, hosts } = tally;
  const span = { firstEvent: Math.max(0, firstEvent), lastEvent: Math.max(0, lastEvent) };
  const named = new Set(rules.flatMap(fieldsNamedBy));
  const answer = {
    ...{ rule: describeRule(draft.rule), read, matches, unknown, correlated },
    searched: { events, ...(events > 0 && span) },
    needs: matches > 0 ? undefined : lackOf(draft, seen),
    absentFields: read > 0 ? [...named].filter((name) => !present.has(name)) : [],
    hosts: [...hosts]
      .sort(([a, some], [b, more]) => more - some || (a < b ? -1 : 1))
      .slice(0, HOSTS_SHOWN)
      .map(([name, count]) => ({ name, matches: count })),
    hostsTotal: hosts.size,
  } satisfies Partial<Schemas['RuleTrial']>;
  const keysOf = (shown: { key: Key }[]) => shown.map(({ key }) => key);
  return { answer, newest: keysOf(tally.newest), nearest: keysOf(tally.nearest) };
}

/** Throws the 400 for a query that cannot be read. */
export const huntAsRule = (known: KnownFields, query = ''): Schemas['HuntAsRule'] =>
  huntToRule(query, readQuery(known, query).filter);
