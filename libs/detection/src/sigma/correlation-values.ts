import { LIMITS } from '../limits';
import { quoted, RuleError } from './rule-error';
import type { Yaml, YamlMap } from './yaml';

/** A misspelt key would otherwise change the rule's meaning in silence. */
export function onlyKeys(map: YamlMap, known: readonly string[], what: string) {
  const unknown = [...map.keys()].find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw new RuleError(`${what} has ${quoted(unknown)}, which is none of ${known.join(', ')}`);
}

/** One name or a list of them. */
export function namesIn(value: Yaml | undefined, what: string): string[] {
  const items = [value ?? []].flat();
  if (items.length > LIMITS.correlatedRules) {
    throw new RuleError(`${what} has more than ${LIMITS.correlatedRules} names`);
  }
  const names = items.map((item) => (typeof item === 'string' ? item.trim() : ''));
  if (names.includes('')) throw new RuleError(`${what} must be a name or a list of names`);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new RuleError(`${what} has ${quoted(repeated)} twice`);
  return names;
}
