import { linkCorrelations } from '@parapet/detection/correlation/link';
import type { Refusal, Rule } from '@parapet/detection/rule';
import { notFound } from '../errors';
import { versionOf } from '../versions';
import type { OwnRule } from './own-rule';

export const STARTER = 'starter';
const OWN = 'own';

export interface OriginRule {
  rule: Rule;
  /** The path that gave it, `starter` or `own`. */
  origin: string;
}

/** All that decides which rules run. */
export interface Shelf {
  files: OriginRule[];
  refused: (Refusal & { origin: string })[];
  own: OwnRule[];
  off: ReadonlySet<string>;
}

export interface Entry {
  id: string;
  /** Absent if it could not be read at all. */
  rule?: Rule;
  refusal?: string;
  own?: OwnRule;
  /** Where it was loaded from. An own version runs in place of the rule there. */
  file?: { origin: string; path: string };
}

function entriesOf({ files, refused, own }: Shelf) {
  const entries = new Map<string, Entry>();
  for (const { rule, origin } of files) {
    entries.set(rule.id, { id: rule.id, rule, file: { origin, path: rule.path } });
  }
  for (const each of own) {
    const { id, rule, refusal } = each;
    entries.set(id, { id, rule, refusal, own: each, file: entries.get(id)?.file });
  }
  for (const { origin, path, reason } of refused) {
    const id = `refused-${versionOf([path, reason])}`;
    entries.set(id, { id, refusal: reason, file: { origin, path } });
  }
  return entries;
}

/** The rules of the files under what people have made of them. It never changes. */
export class RuleBook {
  readonly entries: ReadonlyMap<string, Entry>;

  constructor(readonly shelf: Shelf) {
    const entries = entriesOf(shelf);
    // With those that are off, or turning a correlation off would let its rules flood the queue.
    const all = [...entries.values()].flatMap(({ rule }) => rule ?? []);
    const { rules, refused } = linkCorrelations(all);
    const linked = new Map(rules.map((rule) => [rule.id, rule]));
    for (const entry of entries.values()) {
      if (!entry.rule) continue;
      const rule = linked.get(entry.id);
      if (rule) entry.rule = rule;
      // Refusals come in the order of the rules.
      else entry.refusal = refused.shift()?.reason;
    }
    this.entries = entries;
  }

  /** The entry, or else a 404. */
  get(id: string) {
    const entry = this.entries.get(id);
    if (!entry) throw notFound('rule', id);
    return entry;
  }

  isOn = (id: string) => !this.shelf.off.has(id);

  /** Those that are not refused, on or off. */
  get loaded(): Rule[] {
    return [...this.entries.values()].flatMap(({ rule, refusal }) =>
      rule && !refusal ? rule : [],
    );
  }

  get refusals(): Refusal[] {
    return [...this.entries.values()].flatMap(({ id, own, file, refusal: reason }) =>
      reason ? { path: file && !own ? file.path : `own rule ${id}`, reason } : [],
    );
  }

  /** The rule, after every rule that it reads through any number of correlations. */
  withParts(rule: Rule): Rule[] {
    const parts = (rule.correlation?.steps ?? []).flatMap(
      ({ id }) => this.entries.get(id)?.rule ?? [],
    );
    return [...new Set([...parts.flatMap((part) => this.withParts(part)), rule])];
  }

  /** What is on, and what is off but feeds a correlation that is on. */
  get running(): OriginRule[] {
    const on = this.loaded.filter(({ id }) => this.isOn(id));
    return [...new Set(on.flatMap((rule) => this.withParts(rule)))].map((rule) => {
      const { own, file } = this.get(rule.id);
      const origin = file && !own ? file.origin : OWN;
      return { rule: this.isOn(rule.id) ? rule : { ...rule, quiet: true }, origin };
    });
  }

  /** The book after saving and removing own rules. */
  with(saved: OwnRule[], removed?: string) {
    const gone = new Set([removed, ...saved.map(({ id }) => id)]);
    const own = [...this.shelf.own.filter(({ id }) => !gone.has(id)), ...saved];
    return new RuleBook({ ...this.shelf, own });
  }

  /** The entries that are refused here, but not in the other book. */
  refusedSince(before: RuleBook) {
    return [...this.entries.values()].filter(
      ({ id, refusal }) => refusal && !before.entries.get(id)?.refusal,
    );
  }
}
