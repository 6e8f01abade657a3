import { Budget } from '../sigma/budget';
import { quoted, RuleError } from '../sigma/rule-error';
import { yamlDocuments } from '../sigma/yaml';
import type { Exception } from './exception';
import { isFilterDocument, readFilter } from './read-filter';

/** For text that must hold filters and nothing else. Throws a `RuleError` at its first fault. */
export function parseFilters(text: string): Exception[] {
  const budget = new Budget();
  const filters = yamlDocuments(text).flatMap(({ title, read }, index) => {
    try {
      const document = read();
      if (document === null) return [];
      if (!(document instanceof Map && isFilterDocument(document)))
        throw new RuleError('it is not a Sigma filter');
      return readFilter(document, '', budget);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      throw new RuleError(`${title ? quoted(title) : `Document ${index + 1}`}: ${error.message}`);
    }
  });
  if (filters.length === 0) throw new RuleError('There is no filter in it');
  const ids = new Set<string>();
  for (const { id } of filters) {
    if (ids.has(id)) throw new RuleError(`Two filters have the id ${quoted(id)}`);
    ids.add(id);
  }
  return filters;
}
