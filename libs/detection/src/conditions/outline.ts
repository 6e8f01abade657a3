import { and, or, type Filter } from '../filter/filter';
import { Budget } from '../sigma/budget';
import { parseCondition } from '../sigma/condition';
import { parseItem } from '../sigma/item';
import { writeTest } from '../sigma/write-test';
import { yamlDocuments, type Yaml, type YamlMap } from '../sigma/yaml';

/** A rule's conditions as its author sees them, each with what it means. */
export type Outline = { filter: Filter; /** The selection that it is. */ name?: string } & (
  | { kind: 'all' | 'any' | 'not'; of: Outline[] }
  | { kind: 'test'; key: string; values: { text: string; filter: () => Filter }[] }
);

function group(kind: 'all' | 'any', of: Outline[]): Outline {
  if (of.length === 1 && of[0]) return of[0];
  return { kind, of, filter: (kind === 'all' ? and : or)(of.map(({ filter }) => filter)) };
}

function outline(
  filter: Filter,
  leaf: (test: Exclude<Filter, { of: unknown }>) => Outline,
): Outline {
  if (filter.kind === 'not') {
    const inner = outline(filter.of, leaf);
    return { kind: 'not', of: [inner], filter: { kind: 'not', of: inner.filter } };
  }
  if (filter.kind !== 'and' && filter.kind !== 'or') return leaf(filter);
  const parts = filter.of.map((part) => outline(part, leaf));
  return group(filter.kind === 'and' ? 'all' : 'any', parts);
}

/** For a rule whose text is not at hand: its selections have lost their names. */
export const outlineOfFilter = (filter: Filter): Outline =>
  outline(filter, (test) => {
    const { key, values } = writeTest(test);
    const only = (at: number): Filter => {
      if (test.kind === 'text') return { ...test, patterns: test.patterns.slice(at, at + 1) };
      return test.kind === 'cidr' ? { ...test, networks: test.networks.slice(at, at + 1) } : test;
    };
    const each = values.map((text, at) => ({ text, filter: () => only(at) }));
    return { kind: 'test', key, filter: test, values: each };
  });

function item(key: string, content: Yaml): Outline {
  const meaning = (values: Yaml) => parseItem(key, values, new Budget());
  const values = (Array.isArray(content) ? content : [content]).map((value) => ({
    text: typeof value === 'string' ? value : 'null',
    filter: () => meaning(value),
  }));
  return { kind: 'test', key, values, filter: meaning(content) };
}

function selection(content: Yaml): Outline {
  const entries = Array.isArray(content) ? content : [content];
  const keywords = entries.filter((entry) => !(entry instanceof Map));
  const itemsOf = (map: YamlMap) => [...map].map(([key, values]) => item(key, values));
  return group('any', [
    ...entries.filter((entry) => entry instanceof Map).map((map) => group('all', itemsOf(map))),
    ...(keywords.length > 0 ? [item('', keywords)] : []),
  ]);
}

/** For the text of one rule that loads. */
export function outlineOfText(text: string): Outline {
  const documents = yamlDocuments(text).map(({ read }) => read());
  const detection = documents.find((each) => each instanceof Map)?.get('detection') as YamlMap;
  const names = [...detection.keys()].filter((name) => !['condition', 'timeframe'].includes(name));
  // Each selection stands in the condition as a test that bears its name.
  const use = (field: string): Filter => ({ kind: 'exists', field });
  const conditions = [detection.get('condition')].flat() as string[];
  return outline(or(conditions.map((each) => parseCondition(each, { names, use }))), (test) => {
    const name = test.field ?? '';
    return { ...selection(detection.get(name) ?? null), name };
  });
}
