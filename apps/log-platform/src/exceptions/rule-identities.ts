import type { Rule } from '@parapet/detection/rule';
import type { TitledRule } from '@parapet/platform-server/exceptions/describe';
import type { Params, Sql } from '../workspace/sql';

export interface KnownRule extends TitledRule {
  /** Of a correlation, the ids of the rules that it refers to. */
  reads: string[];
}

/** Every batch of live events asks, and a rule's JSON is slow to unpack. */
const byDigest = new Map<string, KnownRule>();

export async function ruleIdentities(sql: Sql, where = 'true', params?: Params) {
  const rows = await sql.all<{ digest: string }>(`SELECT digest FROM rules WHERE ${where}`, params);
  const unknown = rows.map(({ digest }) => digest).filter((digest) => !byDigest.has(digest));
  if (unknown.length > 0) {
    const read = await sql.all<{ digest: string; rule: string }>(
      'SELECT digest, rule FROM rules WHERE digest IN (SELECT unnest($unknown))',
      { unknown },
    );
    for (const { digest, rule } of read) {
      const { id, name, title, logSource, correlation } = JSON.parse(rule) as Rule;
      const reads = correlation?.steps.map((step) => step.id) ?? [];
      byDigest.set(digest, { id, name, title, logSource, reads });
    }
  }
  return rows.flatMap(({ digest }) => byDigest.get(digest) ?? []);
}

/** The rules whose matches a rule's alerts are made of: itself, or all that a correlation reads. */
export function sourcesOf(rule: KnownRule, rules: KnownRule[]): KnownRule[] {
  if (rule.reads.length === 0) return [rule];
  return rules.filter(({ id }) => rule.reads.includes(id)).flatMap((r) => sourcesOf(r, rules));
}
