import { planCorrelations } from '@parapet/detection/correlation/feeds';
import { isAtLeast, type Level, type Rule } from '@parapet/detection/rule';

export const isShown = ({ quiet, level }: Rule, least: Level) => !quiet && isAtLeast(level, least);

/** The rules of at least a level, and those of any level that their correlations read. */
export function rulesToRun(rules: Rule[], least: Level) {
  const wanted = new Set(rules.filter(({ level }) => isAtLeast(level, least)));
  for (const { rule, parts } of planCorrelations(rules).toReversed()) {
    if (wanted.has(rule)) for (const part of parts) wanted.add(part);
  }
  return rules.filter((rule) => wanted.has(rule));
}
