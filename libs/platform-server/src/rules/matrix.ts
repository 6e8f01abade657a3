import type { Schemas } from '@parapet/api-contract';
import { tacticsOfTechnique } from '@parapet/detection/attack/placement';
import { nameOf, TACTICS, tacticsOf } from '@parapet/detection/attack/techniques';
import { isReadable } from '@parapet/detection/coverage';
import { summariesOf, type Standing, type Summary } from './summaries';

type Cell = Schemas['MatrixCell'];

const BEST_FIRST = ['fired', 'pending', 'quiet', 'blind', 'off'] as const;

function groupBy<Item>(items: Item[], keysOf: (item: Item) => string[]) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key) ?? [];
      group.push(item);
      groups.set(key, group);
    }
  }
  return [...groups].sort(([a, some], [b, more]) => more.length - some.length || (a < b ? -1 : 1));
}

const parentsOf = ({ techniques }: Summary) => [...new Set(techniques.map((id) => id.slice(0, 5)))];

/** What can be collected comes first: no import would wake the rules of a log that is not read. */
function byNeeds(rows: Summary[], { book }: Standing) {
  const isUnread = ({ id }: Summary) => {
    const { rule } = book.get(id);
    return rule !== undefined && !rule.correlation && !isReadable(rule.logSource);
  };
  return groupBy(rows, ({ state, needs }) => (state === 'blind' && needs ? [needs] : []))
    .map(([needs, rules]) => ({ needs, rules, unread: rules.slice(0, 1).some(isUnread) }))
    .sort((a, b) => Number(a.unread) - Number(b.unread));
}

function countsOf(rows: Summary[]): Schemas['RuleCounts'] {
  const counts = { fired: 0, quiet: 0, blind: 0, pending: 0, off: 0, refused: 0 };
  for (const { state } of rows) counts[state] += 1;
  return counts;
}

/**
 * Tags do not say which tactic goes with which technique, and a rule often names several of each.
 * So a technique that is not listed stands under the tactic that most of its rules name, and any
 * named nearly as often.
 */
function columnsOf(technique: string, rows: Summary[], { book }: Standing) {
  const listed = tacticsOfTechnique(technique);
  if (listed.length > 0) return listed;
  const named = groupBy(rows, ({ id }) => tacticsOf(book.get(id).rule?.tags ?? []));
  const most = named[0]?.[1].length ?? 0;
  return named.filter(([, rules]) => rules.length >= most * 0.8).map(([name]) => name);
}

/** That a correlation's input matched, as any logon does, is no sighting of its technique. */
const toldBy = ({ state, onlyFeeds }: Summary) =>
  state === 'fired' && onlyFeeds ? 'quiet' : state;

function cellOf(id: string, rows: Summary[], standing: Standing): Cell {
  const state = BEST_FIRST.find((each) => rows.some((row) => toldBy(row) === each)) ?? 'off';
  const needs = byNeeds(rows, standing)[0]?.needs;
  return { id, name: nameOf(id), state, rules: countsOf(rows), needs };
}

export function ruleMatrix(standing: Standing): Schemas['RuleMatrix'] {
  const all = summariesOf(standing);
  const loaded = all.filter(({ state }) => state !== 'refused');
  const rank = ({ state }: Cell) => BEST_FIRST.findIndex((each) => each === state);
  const placed = groupBy(loaded, parentsOf)
    .map(([id, rows]) => ({
      cell: cellOf(id, rows, standing),
      tactics: columnsOf(id, rows, standing),
    }))
    .sort((a, b) => rank(a.cell) - rank(b.cell) || (a.cell.id < b.cell.id ? -1 : 1));
  const blind = new Set(placed.flatMap(({ cell }) => (cell.state === 'blind' ? cell.id : [])));

  return {
    rules: countsOf(all),
    untagged: loaded.filter(({ techniques }) => techniques.length === 0).length,
    tactics: [...TACTICS, undefined]
      .map((name) => ({
        name,
        techniques: placed
          .filter(({ tactics }) => (name ? tactics.includes(name) : tactics.length === 0))
          .map(({ cell }) => cell),
      }))
      .filter(({ techniques }) => techniques.length > 0),
    collect: byNeeds(loaded, standing).map(({ needs, rules: rows, unread }) => ({
      needs,
      unread: unread || undefined,
      rules: rows.length,
      techniques: new Set(rows.flatMap(parentsOf).filter((id) => blind.has(id))).size,
    })),
  };
}
