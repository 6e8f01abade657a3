import { correlate, inputReader, type Input } from '../correlation/correlator';
import type { CommonValue } from '../correlation/feeds';
import type { DetectionEvent } from '../event';
import { evaluate } from '../filter/evaluate';
import { fieldsOf, testsOf, type Filter } from '../filter/filter';
import type { Rule } from '../rule';
import { routeOf, routeRules, type Route, type RoutedRule } from '../sources/routes';
import { countEvent, countMatch, countMiss, emptyTally, mergeTally, type Tally } from './tally';

export interface Tried<Key> {
  key: Key;
  time: number;
  eventFor(rule: Rule): DetectionEvent;
  common(): CommonValue;
}

/** What some of the events gave. `fed` holds the matches that a correlation has yet to judge. */
export interface TrialPart<Key> {
  tally: Tally<Key>;
  fed: { key: Key; ts: number; host?: string; inputs: Input[] }[];
}

export const fieldsNamedBy = ({ filter }: Rule) =>
  [...new Set(testsOf(filter).flatMap(fieldsOf))].filter((name) => name !== null);

/** An exclusion holds for nearly every event, so meeting one brings none nearer. */
const demandsOf = (filter: Filter) =>
  filter.kind === 'and' ? filter.of.filter(({ kind }) => kind !== 'not') : [];

/** Gives nothing for an event that is not of the rule's log source. */
function testerOf(rule: Rule) {
  const [names, demands] = [fieldsNamedBy(rule), demandsOf(rule.filter)];
  const byRoute = new Map<Route, RoutedRule | undefined>();
  return <Key>(tried: Tried<Key>, present: Set<string>) => {
    const event = tried.eventFor(rule);
    const route = routeOf(event);
    if (!byRoute.has(route)) byRoute.set(route, routeRules([rule], route)[0]);
    const routed = byRoute.get(route);
    if (!routed) return [];
    const holds = (filter: Filter) => evaluate(filter, event.fields, routed.map);
    if (routed.source.when && holds(routed.source.when) === false) return [];
    for (const name of names) {
      if (!present.has(name) && routed.map(name).read(event.fields) !== undefined)
        present.add(name);
    }
    return { rule, event, truth: holds(routed.filter), met: demands.filter(holds).length };
  };
}

/** `rules` end with the one on trial; before it come those that it correlates. */
export function trialOf(rules: Rule[]) {
  const testers = rules.filter(({ correlation }) => !correlation).map(testerOf);
  const readInputs = rules.length > 1 && inputReader(rules);

  return <Key>(events: Iterable<Tried<Key>>): TrialPart<Key> => {
    const { tally, fed }: TrialPart<Key> = { tally: emptyTally(), fed: [] };
    for (const tried of events) {
      const { key, time } = tried;
      countEvent(tally, time);
      const results = testers.flatMap((test) => test(tried, tally.present));
      if (results.length === 0) continue;
      tally.read += 1;
      const held = results.filter(({ truth }) => truth);
      if (held.length === 0) {
        if (results.some(({ truth }) => truth === undefined)) tally.unknown += 1;
        countMiss(tally, { key, time, met: Math.max(...results.map(({ met }) => met)) });
        continue;
      }
      const host = tried.common()('host.name')?.toString();
      if (readInputs) {
        const inputs = held.flatMap(({ rule, event }) => readInputs(event, [rule], tried.common));
        fed.push({ key, ts: time, host, inputs });
      } else countMatch(tally, key, time, host);
    }
    return { tally, fed };
  };
}

export function addPart<Key>(whole: TrialPart<Key>, part: TrialPart<Key>) {
  mergeTally(whole.tally, part.tally);
  for (const each of part.fed) whole.fed.push(each);
}

/** Once every event has been tried. A correlation's matches are the events that it cites. */
export function finishTrial<Key>(rules: Rule[], { tally, fed }: TrialPart<Key>) {
  const rule = rules.at(-1);
  if (!rule?.correlation) return { tally };
  const matches = fed.map(({ inputs, ...event }, at) => ({
    event: { ...event, id: `${at}` },
    inputs,
  }));
  const bursts = correlate(rules, matches).filter((burst) => burst.rule.id === rule.id);
  for (const { key, ts, host } of new Set(bursts.flatMap(({ cited }) => cited))) {
    countMatch(tally, key, ts, host);
  }
  const reasons = bursts.slice(-5).map(({ reason }) => reason);
  const ungrouped = fed.filter(({ inputs }) => inputs.length === 0).length;
  return { tally, correlated: { fed: fed.length, ungrouped, findings: bursts.length, reasons } };
}
