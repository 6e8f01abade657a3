import type { DetectionEvent } from './event';
import { evaluate } from './filter/evaluate';
import { RuleSet } from './prefilter/rule-set';
import type { Rule } from './rule';
import { routeOf, routeRules, type Route, type RoutedRule } from './sources/routes';

/** Prepares the rules of a log source when its first event comes, so that start-up is short. */
function byRoute<Prepared>(rules: Rule[], prepare: (routed: RoutedRule[]) => Prepared) {
  const known = new Map<Route, Prepared>();
  return (event: DetectionEvent): Prepared => {
    const route = routeOf(event);
    let prepared = known.get(route);
    if (!prepared) known.set(route, (prepared = prepare(routeRules(rules, route))));
    return prepared;
  };
}

/** Scans each field once for the literals of all rules, and tries only the rules that they allow. */
export class Matcher {
  private readonly ruleSetFor: (event: DetectionEvent) => RuleSet;

  constructor(rules: Rule[]) {
    this.ruleSetFor = byRoute(rules, (routed) => new RuleSet(routed));
  }

  /** The rules that fire, in the order in which they were given. */
  match(event: DetectionEvent): Rule[] {
    return this.ruleSetFor(event).match(event.fields);
  }
}

/** Tries each rule of the event's log source in turn. `Matcher` must give the same answers. */
export class PlainMatcher {
  private readonly rulesFor: (event: DetectionEvent) => RoutedRule[];

  constructor(rules: Rule[]) {
    this.rulesFor = byRoute(rules, (routed) => routed);
  }

  match(event: DetectionEvent): Rule[] {
    return this.rulesFor(event)
      .filter(({ filter, map }) => evaluate(filter, event.fields, map) === true)
      .map(({ rule }) => rule);
  }
}
