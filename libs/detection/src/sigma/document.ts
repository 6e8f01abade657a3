import { v5 as nameBasedUuid } from 'uuid';
import { or } from '../filter/filter';
import { LEVELS, type Level, type LogSource, type Rule } from '../rule';
import type { Budget } from './budget';
import { parseCorrelation } from './correlation';
import { parseDetection } from './detection';
import { quoted, RuleError } from './rule-error';
import type { Yaml, YamlMap } from './yaml';

const ID_NAMESPACE = '6f1d5a0e-7c53-4b8e-9a47-2d0c8be1f364';

const UNSUPPORTED = {
  filter: 'its "filter" belongs in its detection, or in a document of its own',
  action: 'rule collections with "action" are not supported',
};

export function parseDocument(document: Yaml, path: string, budget: Budget): Rule {
  if (!(document instanceof Map)) throw new RuleError('it is not a Sigma rule');
  for (const [key, reason] of Object.entries(UNSUPPORTED)) {
    if (document.has(key)) throw new RuleError(reason);
  }
  const title = text(document, 'title');
  if (!title) {
    const isRule = document.has('detection') || document.has('correlation');
    throw new RuleError(isRule ? 'it has no title' : 'it is not a Sigma rule');
  }
  return {
    id: text(document, 'id') ?? derivedId(document),
    title,
    level: level(document),
    ...texts(document, ['name', 'status', 'author', 'description']),
    falsePositives: list(document, 'falsepositives'),
    references: list(document, 'references'),
    tags: list(document, 'tags'),
    path,
    ...logicOf(document, budget),
  };
}

function logicOf(document: YamlMap, budget: Budget) {
  if (document.has('correlation')) {
    return { logSource: {}, filter: or([]), correlation: parseCorrelation(document) };
  }
  return {
    logSource: logSource(document.get('logsource')),
    filter: parseDetection(document.get('detection'), budget),
  };
}

/** An unquoted "Note: text" in a list is a map to YAML, but a sentence to its author. */
function sentences(value: Yaml): string[] {
  if (value === null) return [];
  if (typeof value === 'string') return value.trim() ? [value.trim()] : [];
  if (Array.isArray(value)) return value.flatMap(sentences);
  return [...value].map(([key, rest]) => `${key}: ${sentences(rest).join(', ')}`.trim());
}

export const list = (map: YamlMap, key: string): string[] => sentences(map.get(key) ?? null);

export const text = (map: YamlMap, key: string) => list(map, key).join(', ') || undefined;

function texts<Key extends string>(map: YamlMap, keys: Key[], tidy = (value: string) => value) {
  const found: Partial<Record<Key, string>> = {};
  for (const key of keys) {
    const value = text(map, key);
    if (value) found[key] = tidy(value);
  }
  return found;
}

function level(document: YamlMap): Level {
  const written = text(document, 'level') ?? 'medium';
  const known = LEVELS.find((name) => name === written.toLowerCase());
  if (!known)
    throw new RuleError(`its level ${quoted(written)} is none of ${LEVELS.join(', ')}`, [
      'level',
      written,
    ]);
  return known;
}

export function logSource(value: Yaml | undefined): LogSource {
  const source =
    value instanceof Map
      ? texts(value, ['product', 'category', 'service'], (name) => name.toLowerCase())
      : {};
  if (Object.keys(source).length > 0) return source;
  throw new RuleError('it has no logsource with a product, category or service', ['logsource']);
}

/** Comments, quotes and indentation make no difference to it. */
export function derivedId(document: YamlMap): string {
  const json = JSON.stringify(document, (_, value: unknown) =>
    value instanceof Map ? [...value] : value,
  );
  return nameBasedUuid(new TextEncoder().encode(json), ID_NAMESPACE);
}
