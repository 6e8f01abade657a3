import { and, or, testsOf, type Filter } from '../filter/filter';
import { patternLength } from '../filter/pattern';
import { LIMITS } from '../limits';
import type { Budget } from './budget';
import { parseCondition } from './condition';
import { parseItem } from './item';
import { counted, quoted, RuleError } from './rule-error';
import type { Yaml, YamlMap } from './yaml';

const NOT_SELECTIONS = ['condition', 'timeframe'];

export function parseDetection(detection: Yaml | undefined, budget: Budget): Filter {
  if (!(detection instanceof Map)) throw new RuleError('it has no detection', ['detection']);
  const selections = new Map<string, Filter>();
  for (const [name, content] of detection) {
    if (NOT_SELECTIONS.includes(name)) continue;
    selections.set(
      name,
      within(name, () => parseSelection(content, budget)),
    );
  }

  const used = new Set<string>();
  const use = (name: string) => {
    const filter = selections.get(name);
    if (filter && used.has(name)) spendAgain(filter, budget);
    used.add(name);
    return filter;
  };
  const names = [...selections.keys()];
  return or(conditions(detection).map((text) => parseCondition(text, { names, use })));
}

function conditions(detection: YamlMap): string[] {
  const all = [detection.get('condition') ?? []].flat();
  if (all.length === 0) throw new RuleError('its detection has no condition', ['detection']);
  const texts = all.filter((condition) => typeof condition === 'string');
  if (texts.length < all.length) throw new RuleError('a condition must be text', ['condition']);
  if (texts.join(' ').length > LIMITS.conditionCharacters) {
    throw new RuleError(
      `the condition is longer than ${counted(LIMITS.conditionCharacters)} characters`,
    );
  }
  return texts;
}

function parseSelection(content: Yaml, budget: Budget): Filter {
  const entries = Array.isArray(content) ? content : [content];
  if (content === null || entries.length === 0) throw new RuleError('it is empty');
  const maps = entries.filter((entry) => entry instanceof Map);
  const keywords = entries.filter((entry) => !(entry instanceof Map));
  return or([
    ...maps.map((map) => parseMap(map, budget)),
    ...(keywords.length > 0 ? [parseItem('', keywords, budget)] : []),
  ]);
}

function parseMap(map: YamlMap, budget: Budget): Filter {
  if (map.size === 0) throw new RuleError('it is empty');
  return and([...map].map(([key, value]) => within(key, () => parseItem(key, value, budget))));
}

/** A selection that is used twice is written twice in the tree. */
function spendAgain(filter: Filter, budget: Budget): void {
  for (const test of testsOf(filter)) {
    if (test.kind !== 'text') budget.spend(JSON.stringify(test).length);
    else for (const pattern of test.patterns) budget.spend(patternLength(pattern));
  }
}

function within(name: string, parse: () => Filter): Filter {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const inner = Array.isArray(error.place) ? error.place : [];
    throw new RuleError(`in ${quoted(name)}, ${error.message}`, [name, ...inner]);
  }
}
