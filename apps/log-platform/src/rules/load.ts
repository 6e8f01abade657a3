import { isUtf8 } from 'node:buffer';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { linkCorrelations } from '@parapet/detection/correlation/link';
import type { Rule } from '@parapet/detection/rule';
import { parseRules, type ParsedRules } from '@parapet/detection/sigma/parse';
import { starterRulesDir } from '../paths';
import { ParseCache } from './cache';
import { findRuleFiles } from './find';
import { readFolder } from './folder';
import type { RuleFile } from './rule-file';

export interface RuleOptions {
  /** Each a file, a folder, a SigmaHQ checkout or its release zip. */
  paths: string[];
  starter: boolean;
  /** The user's cache folder unless given. */
  cacheDir?: string;
  /** Is given the text of each file that has any. */
  onText?: (path: string, text: string) => void;
}

/** Throws for a path that is missing or holds no rule files. A bad rule is only refused. */
export async function loadRules(options: RuleOptions): Promise<ParsedRules> {
  const read = await readRules(options);
  const { rules, refused } = linkCorrelations(read.rules);
  return { ...read, rules, refused: [...read.refused, ...refused] };
}

/** Of these paths alone, though a correlation may read a starter rule, as it can wherever rules run. */
export async function checkRules(paths: string[]): Promise<ParsedRules> {
  const read = await readRules({ paths, starter: false });
  const ids = new Set(read.rules.map(({ id }) => id));
  const starter = (await readRules({ paths: [], starter: true })).rules;
  const linked = linkCorrelations([...read.rules, ...starter.filter(({ id }) => !ids.has(id))]);
  const rules = linked.rules.filter(({ id }) => ids.has(id));
  return { ...read, rules, refused: [...read.refused, ...linked.refused] };
}

/** For a part of a rule set: correlations are not yet linked, as they may refer to another part. */
export async function readRules(options: RuleOptions): Promise<ParsedRules> {
  const { paths, starter, cacheDir, onText } = options;
  const groups: { location: string; files: RuleFile[] }[] = [];
  if (starter) {
    const location = fileURLToPath(starterRulesDir);
    groups.push({ location, files: await readFolder(location, (path) => `starter/${path}`) });
  }
  for (const path of paths) {
    groups.push({ location: resolve(path), files: await findRuleFiles(path) });
  }

  const parsed: ParsedRules[] = [];
  for (const { location, files } of groups) {
    const cache = await ParseCache.open(location, cacheDir);
    for (const file of files) parsed.push(parseFile(file, cache, onText));
    await cache.save();
  }
  return withoutRepeats(parsed);
}

function parseFile(file: RuleFile, cache: ParseCache, onText: RuleOptions['onText']): ParsedRules {
  const { path } = file;
  const refusal = (cause: string) => ({
    rules: [],
    filters: [],
    refused: [{ path, reason: `The file: ${cause}` }],
  });
  if ('problem' in file) return refusal(file.problem);
  // Read loosely, a letter in another encoding would give a rule that never matches.
  if (!isUtf8(file.bytes)) return refusal('it is not UTF-8 text; save it as UTF-8');

  onText?.(path, new TextDecoder().decode(file.bytes));
  const { rules, filters, refused } = cache.get(file.bytes, () =>
    parseRules(new TextDecoder().decode(file.bytes), ''),
  );
  return {
    rules: rules.map((rule) => ({ ...rule, path })),
    filters: filters.map((filter) => ({ ...filter, path })),
    refused: refused.map(({ reason }) => ({ path, reason })),
  };
}

const contentOf = (document: object) => JSON.stringify({ ...document, path: '' });

function withoutRepeats(files: ParsedRules[]): ParsedRules {
  const refused = files.flatMap((file) => file.refused);
  function once<Document extends Pick<Rule, 'id' | 'title' | 'path'>>(documents: Document[]) {
    const byId = new Map<string, Document>();
    for (const rule of documents) {
      const earlier = byId.get(rule.id);
      if (!earlier) byId.set(rule.id, rule);
      else if (contentOf(earlier) !== contentOf(rule)) {
        const reason = `Rule "${rule.title}": a different rule in ${earlier.path} has its id, ${rule.id}`;
        refused.push({ path: rule.path, reason });
      }
    }
    return [...byId.values()];
  }
  const rules = once(files.flatMap((file) => file.rules));
  const filters = once(files.flatMap((file) => file.filters));
  const distinct = new Map(refused.map((refusal) => [JSON.stringify(refusal), refusal]));
  return { rules, filters, refused: [...distinct.values()] };
}
