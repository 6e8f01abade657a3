import type { DetectionEvent } from '../event';
import type { Rule } from '../rule';
import {
  planCorrelations,
  readFeed,
  stepOf,
  type CommonValue,
  type PlannedCorrelation,
  type Reading,
} from './feeds';
import { judge } from './judge';
import type { Citation, Occurrence } from './occurrence';
import { explainFinding, lowestTells, type Finding } from './words';

/** What one correlation read from one match. Plain data, so that a worker can send it. */
export type Input = Reading & { ruleId: string; path: string };

/** Makes the function that reads from a matched event what the correlations need. */
export function inputReader(rules: Rule[]) {
  const feeds = planCorrelations(rules).flatMap((planned) =>
    planned.feeds.map((feed) => ({ ...planned, feed })),
  );
  const bySource = new Map<string, typeof feeds>();
  for (const each of feeds) {
    bySource.set(each.feed.source.id, [...(bySource.get(each.feed.source.id) ?? []), each]);
  }
  return (event: DetectionEvent, matched: Rule[], readCommon: () => CommonValue): Input[] => {
    let common: CommonValue | undefined;
    return matched
      .flatMap(({ id }) => bySource.get(id) ?? [])
      .flatMap(({ rule, correlation, feed }) => {
        const reading = readFeed(correlation, feed, event, (common ??= readCommon()));
        return reading ? { ...reading, ruleId: rule.id, path: feed.path } : [];
      });
  };
}

export interface Correlated {
  id: string;
  ts: number;
}

/** One burst of a correlation in one group. */
export interface Burst<Event> extends Finding {
  rule: Rule;
  reason: string;
  /** When it first held. */
  at: number;
  /** In order of time. */
  cited: Event[];
}

type Entry<Event> = Occurrence & Input & { source: Event };

/** Runs correlations over matches that are all at hand, in whatever order they came. */
export function correlate<Event extends Correlated>(
  rules: Rule[],
  matches: Iterable<{ event: Event; inputs: Input[] }>,
  now = Infinity,
): Burst<Event>[] {
  const plan = planCorrelations(rules);
  const entries = new Map(plan.map(({ rule }) => [rule.id, [] as Entry<Event>[]]));
  for (const { event, inputs } of matches) {
    for (const input of inputs) {
      const own = { event: event.id, step: stepOf(input.path), at: event.ts, leads: true };
      entries.get(input.ruleId)?.push({ ...input, ...own, source: event });
    }
  }

  const citations = new Map<string, Citation>();
  const bursts = plan.flatMap((planned) => {
    const { rule, correlation, parts } = planned;
    const groups = new Map<string, Entry<Event>[]>();
    for (const entry of entries.get(rule.id) ?? []) {
      const part = parts[entry.step] as Rule;
      const innerPath = entry.path.replace(/^\d+\./, '');
      const timing = part.correlation
        ? citations.get(`${part.id} ${innerPath} ${entry.event}`)
        : entry;
      if (!timing) continue;
      const group = groups.get(entry.group) ?? [];
      groups.set(entry.group, group);
      group.push(Object.assign(entry, { at: timing.at, leads: timing.leads }));
    }
    return [...groups.values()].flatMap((group) => {
      const runs: [Entry<Event>, Citation][][] = [];
      let leader: string | undefined;
      for (const [entry, citation] of judge(correlation, group, now).cited) {
        citations.set(`${rule.id} ${entry.path} ${entry.event}`, citation);
        if (citation.leads && entry.event !== leader) runs.push([]);
        leader = citation.leads ? entry.event : undefined;
        runs.at(-1)?.push([entry, citation]);
      }
      return runs.map((run) => burstOf(planned, run));
    });
  });
  const order = ({ rule, group }: Burst<Event>) => `${rule.id} ${group.join()}`;
  return bursts.sort((a, b) => a.at - b.at || order(a).localeCompare(order(b), 'en'));
}

function burstOf<Event extends Correlated>(
  planned: PlannedCorrelation,
  run: [Entry<Event>, Citation][],
): Burst<Event> {
  const pick = lowestTells(planned.correlation) ? Math.min : Math.max;
  const entries = run.map(([entry]) => entry);
  const eventsOf = (some: Entry<Event>[]) => new Set(some.map(({ source }) => source));
  const finding = {
    group: JSON.parse(entries[0]?.shown ?? '[]') as string[],
    measure: run.map(([, { measure }]) => measure).reduce((a, b) => pick(a, b)),
    events: planned.parts.map((_, step) => eventsOf(entries.filter((e) => e.step === step)).size),
  };
  return {
    ...finding,
    rule: planned.rule,
    reason: explainFinding(planned, finding),
    at: run.reduce((first, [, { at }]) => Math.min(first, at), Infinity),
    cited: [...eventsOf(entries)].sort((a, b) => a.ts - b.ts),
  };
}
