import type { Exception } from '../exceptions/exception';
import { isFilterDocument, readFilter } from '../exceptions/read-filter';
import { LIMITS } from '../limits';
import type { Refusal, Rule } from '../rule';
import { Budget } from './budget';
import { parseDocument } from './document';
import { counted, quoted, RuleError } from './rule-error';
import { yamlDocuments } from './yaml';

export interface ParsedRules {
  rules: Rule[];
  filters: Exception[];
  refused: Refusal[];
}

/** Every document of a file becomes a rule, a filter or a refusal. Never throws. */
export function parseRules(
  text: string,
  path: string,
  onError?: (error: RuleError) => void,
): ParsedRules {
  const rules: Rule[] = [];
  const filters: Exception[] = [];
  const refused: Refusal[] = [];
  const attempt = (name: string, step: () => void) => {
    try {
      step();
    } catch (error) {
      if (error instanceof RuleError) onError?.(error);
      const cause = error instanceof Error ? error.message : String(error);
      refused.push({ path, reason: `${name}: ${cause}` });
    }
  };

  attempt('The file', () => {
    if (text.length > LIMITS.fileBytes) {
      throw new RuleError(`it is larger than ${counted(LIMITS.fileBytes)} bytes`);
    }
    if (text.includes('\0')) throw new RuleError('it is not UTF-8 text; save it as UTF-8');
    const budget = new Budget();
    const documents = yamlDocuments(text);
    for (const [index, { title, read }] of documents.entries()) {
      const untitled = documents.length > 1 ? `Document ${index + 1}` : 'The file';
      attempt(title ? `Rule ${quoted(title)}` : untitled, () => {
        const document = read();
        if (document instanceof Map && isFilterDocument(document)) {
          filters.push(readFilter(document, path, budget));
        } else if (document !== null) rules.push(parseDocument(document, path, budget));
      });
    }
    if (rules.length + filters.length + refused.length === 0)
      throw new RuleError('it holds no rule');
  });
  return { rules, filters, refused };
}
