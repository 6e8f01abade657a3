import { isScalar, parseDocument, visit, YAMLParseError, type YAMLMap } from 'yaml';

type Options = Parameters<typeof parseDocument>[1];

function repeatedKey({ items }: YAMLMap) {
  const seen = new Set<unknown>();
  return items
    .map(({ key }) => key)
    .filter((key) => isScalar(key))
    .find(({ value }) => seen.has(value) || !seen.add(value));
}

/**
 * Parses a file that holds the contract's shapes. The parser's own check for a repeated key compares
 * each key with every other, which takes minutes on a large map.
 */
export function parseYaml(text: string, options?: Options) {
  const document = parseDocument(text, { ...options, uniqueKeys: false });
  if (document.errors.length > 0) return document;
  visit(document, {
    Map(_, map) {
      const key = repeatedKey(map);
      if (!key) return undefined;
      const [start = 0, end = 0] = key.range ?? [];
      const message = `Map keys must be unique, and "${String(key.value)}" is there twice`;
      document.errors.push(new YAMLParseError([start, end], 'DUPLICATE_KEY', message));
      return visit.BREAK;
    },
  });
  return document;
}
