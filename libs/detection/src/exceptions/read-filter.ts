import { evaluate } from '../filter/evaluate';
import { not } from '../filter/filter';
import { parseInstant } from '../query/instant';
import type { Budget } from '../sigma/budget';
import { parseDetection } from '../sigma/detection';
import { derivedId, list, logSource, text } from '../sigma/document';
import { quoted, RuleError } from '../sigma/rule-error';
import type { Yaml, YamlMap } from '../sigma/yaml';
import { OWN_FIELDS } from '../sources/field';
import type { Exception, Written } from './exception';

export const isFilterDocument = (document: YamlMap) =>
  document.has('filter') && !document.has('detection');

function plain(value: Yaml): Written {
  if (Array.isArray(value)) return value.map(plain);
  return value instanceof Map ? plainMap(value) : value;
}

const plainMap = (map: YamlMap) =>
  Object.fromEntries([...map].map(([key, value]) => [key, plain(value)]));

/**
 * The specification's example says what to hide, with `selection`. pySigma adds the condition to
 * the rule, so its users say what to keep, with `not selection`. What tells the two apart is
 * whether the condition holds for an event that fits no selection: such an event is never hidden.
 */
function saysWhatToKeep(detection: YamlMap, budget: Budget) {
  const unmet = new Map([['field', 'value']]);
  const standIns = [...detection].map(([name, content]): [string, Yaml] => [
    name,
    name === 'condition' ? content : unmet,
  ]);
  return evaluate(parseDetection(new Map(standIns), budget), {}, OWN_FIELDS);
}

function rulesOf(filter: YamlMap) {
  if (filter.get('rules') == null) {
    throw new RuleError('its filter names no rules; list their ids, or write "rules: any"');
  }
  const rules = list(filter, 'rules');
  return rules.length === 1 && /^(?:any|all)$/i.test(rules.join()) ? [] : rules;
}

function expiryOf(document: YamlMap) {
  const written = text(document, 'expires');
  if (written === undefined) return undefined;
  const instant = parseInstant(written);
  if (instant !== undefined && instant >= 0) return instant;
  throw new RuleError(`its expiry ${quoted(written)} is not a time such as 2031-01-31T00:00:00Z`);
}

export function readFilter(document: YamlMap, path: string, budget: Budget): Exception {
  const [title, filter] = [text(document, 'title'), document.get('filter')];
  if (!title) throw new RuleError('it has no title');
  if (!(filter instanceof Map)) throw new RuleError('its filter must be a map');
  const taxonomy = text(document, 'taxonomy') ?? 'sigma';
  if (taxonomy !== 'sigma') throw new RuleError(`its taxonomy ${quoted(taxonomy)} is not "sigma"`);
  const condition = filter.get('condition');
  if (typeof condition !== 'string') throw new RuleError('its filter needs one condition');

  const detection = new Map([...filter].filter(([name]) => name !== 'rules'));
  const parsed = parseDetection(detection, budget);
  const keeps = saysWhatToKeep(detection, budget);
  if (!keeps) {
    const isOneName = /^[^\s()]+$/.test(condition.trim());
    detection.set('condition', isOneName ? `not ${condition.trim()}` : `not (${condition.trim()})`);
  }
  return {
    id: text(document, 'id') ?? derivedId(document),
    title,
    reason: text(document, 'description'),
    author: text(document, 'author'),
    expiresAt: expiryOf(document),
    path,
    logSource: logSource(document.get('logsource')),
    rules: rulesOf(filter),
    written: plainMap(detection),
    hides: keeps ? not(parsed) : parsed,
  };
}
