import type { QueryParams, Schemas } from '@parapet/api-contract';
import { techniquesOf } from '@parapet/detection/attack/techniques';
import { lacksOn, logSourceName } from '@parapet/detection/coverage';
import { LEVELS, type Rule } from '@parapet/detection/rule';
import type { EventKind } from '@parapet/detection/sources/routes';
import { among, listPage } from '../list-page';
import { STARTER, type Entry, type RuleBook } from './rule-book';

export type Summary = Schemas['RuleSummary'];

export interface Figures {
  matches: number;
  /** Those of the matches that exceptions hide. */
  hidden?: number;
  alerts: number;
  judged: number;
  judgedFalse: number;
}

/** What a platform knows of how its rules have fared. */
export interface Standing {
  book: RuleBook;
  seen: EventKind[];
  figures: ReadonlyMap<string, Figures>;
  /** Whether the stored events have been through the rule as it is now. */
  hasRun(rule: Rule): boolean;
}

export const NO_FIGURES: Figures = { matches: 0, alerts: 0, judged: 0, judgedFalse: 0 };

function sourceOf({ own, file }: Entry): Schemas['RuleSource'] {
  if (own) return file ? 'edited' : 'own';
  return file?.origin === STARTER ? 'starter' : 'file';
}

function factsOf({ book, seen }: Standing) {
  const lacks = lacksOn(book.loaded, seen);
  return [...book.entries.values()].map((entry) => {
    const { id, rule, refusal, file } = entry;
    const facts = {
      id,
      title: rule?.title ?? file?.path.split(/[\\/]/).at(-1) ?? id,
      level: rule?.level,
      author: rule?.author,
      source: sourceOf(entry),
      path: file?.path,
      logSource: (rule && logSourceName(rule.logSource)) || undefined,
      correlation: rule?.correlation?.type,
      onlyFeeds: rule?.quiet,
      techniques: techniquesOf(rule?.tags ?? []).map((technique) => technique.id),
      enabled: !refusal && book.isOn(id),
      needs: refusal ? undefined : lacks(rule),
      refusal,
    };
    return { rule, facts };
  });
}

/** These take a walk through every rule's conditions, and change only with the book or the logs. */
const known = new WeakMap<RuleBook, { key: string; rows: ReturnType<typeof factsOf> }>();

export function summariesOf(standing: Standing): Summary[] {
  const { book, seen, figures, hasRun } = standing;
  const key = seen
    .map((kind) => JSON.stringify(kind))
    .sort()
    .join();
  if (known.get(book)?.key !== key) known.set(book, { key, rows: factsOf(standing) });

  return (known.get(book)?.rows ?? []).map(({ rule, facts }): Summary => {
    const { matches, ...verdicts } = figures.get(facts.id) ?? NO_FIGURES;
    const falseShare = verdicts.judged > 0 ? verdicts.judgedFalse / verdicts.judged : undefined;
    const row = { ...facts, ...verdicts, falseShare };
    if (!rule || facts.refusal) return { ...row, state: 'refused' };
    if (!facts.enabled) return { ...row, state: 'off' };
    if (!hasRun(rule)) return { ...row, state: 'pending' };
    if (matches > 0) return { ...row, matches, needs: undefined, state: 'fired' };
    return { ...row, matches, state: facts.needs ? 'blind' : 'quiet' };
  });
}

const URGENCY: Summary['state'][] = ['refused', 'pending', 'fired', 'quiet', 'blind', 'off'];
const rankOf = ({ level }: Summary) => level && LEVELS.indexOf(level);

const inUsualOrder = (a: Summary, b: Summary) =>
  URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state) ||
  (b.matches ?? 0) - (a.matches ?? 0) ||
  (rankOf(b) ?? 0) - (rankOf(a) ?? 0) ||
  (a.title < b.title ? -1 : Number(a.title > b.title));

export function listRules(standing: Standing, query: QueryParams<'listRules'>) {
  const technique = query.technique?.trim().toUpperCase();
  const rows = summariesOf(standing)
    .filter(
      (row) =>
        among(query.level, row.level) &&
        among(query.state, row.state) &&
        among(query.source, row.source) &&
        (!query.needs || (row.state === 'blind' && row.needs === query.needs)) &&
        (!technique || row.techniques.some((id) => `${id}.`.startsWith(`${technique}.`))),
    )
    .sort(inUsualOrder)
    .map((row) => ({ ...row, rank: rankOf(row) }));
  const sort = query.sort === 'level' ? 'rank' : query.sort;
  const { items, total } = listPage(rows, { ...query, sort }, (row) => [
    ...[row.id, row.title, row.author, row.path, row.logSource, row.correlation, row.refusal],
    ...row.techniques,
  ]);
  return { items: items.map(({ rank, ...row }) => row), total };
}
