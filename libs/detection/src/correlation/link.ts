import { LIMITS } from '../limits';
import type { Refusal, Rule } from '../rule';
import { quoted, RuleError } from '../sigma/rule-error';

/** Finds the rule that a reference means: by id, else by name in the same file, else in any. */
function finderOf(rules: Rule[]) {
  const byId = new Map(rules.map((rule) => [rule.id.toLowerCase(), rule]));
  const named = rules.filter(({ name }) => name);
  return (reference: string, from: Rule) => {
    const everywhere = named.filter(({ name }) => name === reference);
    const beside = everywhere.filter(({ path }) => path === from.path);
    const identified = byId.get(reference.toLowerCase());
    const [rule, other] = identified ? [identified] : beside.length > 0 ? beside : everywhere;
    if (!rule) throw new RuleError(`no loaded rule has the id or name ${quoted(reference)}`);
    if (!other) return rule;
    throw new RuleError(
      `rules in ${rule.path} and ${other.path} are both named ${quoted(reference)}`,
    );
  };
}

/**
 * Follows the references of a whole rule set's correlations, refuses those that lead nowhere, and
 * marks the rules that only feed others. Rules that were linked before can be linked again.
 */
export function linkCorrelations(rules: Rule[]): { rules: Rule[]; refused: Refusal[] } {
  const find = finderOf(rules);
  const outcomes = new Map<Rule, { rule: Rule; reads: number } | RuleError>();

  function follow(rule: Rule, chain: Rule[]) {
    const { correlation } = rule;
    if (!correlation) return { rule, reads: 0 };
    if (chain.length >= LIMITS.nesting) throw new RuleError('its chain of rules is too long');
    let reads = 0;
    const steps = correlation.steps.map((step) => {
      const found = find(step.reference, rule);
      const name = quoted(step.reference);
      if (found === rule || chain.includes(found)) {
        throw new RuleError(`it refers to itself, through ${name}`);
      }
      const outcome = link(found, [...chain, rule]);
      if (outcome instanceof RuleError)
        throw new RuleError(`it refers to ${name}, which is refused`);
      reads += outcome.reads + 1;
      return { ...step, id: found.id };
    });
    if (new Set(steps.map(({ id }) => id)).size < steps.length) {
      throw new RuleError('it refers to one rule twice');
    }
    if (reads > LIMITS.correlatedRules) {
      throw new RuleError(`it reads more than ${LIMITS.correlatedRules} rules`);
    }
    return { rule: { ...rule, correlation: { ...correlation, steps } }, reads };
  }

  function link(rule: Rule, chain: Rule[]): { rule: Rule; reads: number } | RuleError {
    let outcome = outcomes.get(rule);
    try {
      outcome ??= follow(rule, chain);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      outcome = error;
    }
    outcomes.set(rule, outcome);
    return outcome;
  }

  const refused: Refusal[] = [];
  const linked = rules.flatMap((rule) => {
    const outcome = link(rule, []);
    if (!(outcome instanceof RuleError)) return outcome.rule;
    refused.push({ path: rule.path, reason: `Rule ${quoted(rule.title)}: ${outcome.message}` });
    return [];
  });
  return { rules: markQuiet(linked), refused };
}

/** One correlation with `generate` is enough to keep a rule's own alerts. */
function markQuiet(rules: Rule[]): Rule[] {
  const generated = new Map<string, boolean>();
  for (const { steps, generate } of rules.flatMap(({ correlation }) => correlation ?? [])) {
    for (const { id } of steps) generated.set(id, generate || generated.get(id) === true);
  }
  return rules.map((rule) => {
    const quiet = generated.get(rule.id) === false || undefined;
    return quiet === rule.quiet ? rule : { ...rule, quiet };
  });
}
