import type { Schemas } from '@parapet/api-contract';
import { nameOf, TACTICS, tacticsOf } from '@parapet/detection/attack/techniques';
import { summariesOf, type Standing, type Summary } from './summaries';

type Cell = Schemas['MatrixCell'];

const BEST_FIRST = ['fired', 'pending', 'quiet', 'blind', 'off'] as const;

function groupBy<Item>(items: Item[], keysOf: (item: Item) => string[]) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return [...groups].sort(([a, some], [b, more]) => more.length - some.length || (a < b ? -1 : 1));
}

const parentsOf = ({ techniques }: Summary) => [...new Set(techniques.map((id) => id.slice(0, 5)))];

const byNeeds = (rows: Summary[]) =>
  groupBy(rows, ({ state, needs }) => (state === 'blind' && needs ? [needs] : []));

function countsOf(rows: Summary[]): Schemas['RuleCounts'] {
  const counts = { fired: 0, quiet: 0, blind: 0, pending: 0, off: 0, refused: 0 };
  for (const { state } of rows) counts[state] += 1;
  return counts;
}

/**
 * Tags do not say which tactic goes with which technique, and a rule often names several of each.
 * So a technique stands under the tactics that most of its rules name, and nearly all agree on.
 */
function columnsOf(rows: Summary[], { book }: Standing) {
  const named = groupBy(rows, ({ id }) => tacticsOf(book.get(id).rule?.tags ?? []));
  const most = named[0]?.[1].length ?? 0;
  return named.filter(([, rules]) => rules.length >= most * 0.8).map(([name]) => name);
}

function cellOf(id: string, rows: Summary[]): Cell {
  const rules = countsOf(rows);
  const state = BEST_FIRST.find((each) => rules[each] > 0) ?? 'off';
  return { id, name: nameOf(id), state, rules, needs: byNeeds(rows)[0]?.[0] };
}

export function ruleMatrix(standing: Standing): Schemas['RuleMatrix'] {
  const all = summariesOf(standing);
  const loaded = all.filter(({ state }) => state !== 'refused');
  const rank = ({ state }: Cell) => BEST_FIRST.findIndex((each) => each === state);
  const placed = groupBy(loaded, parentsOf)
    .map(([id, rows]) => ({ cell: cellOf(id, rows), tactics: columnsOf(rows, standing) }))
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
    collect: byNeeds(loaded).map(([needs, rows]) => ({
      needs,
      rules: rows.length,
      techniques: new Set(rows.flatMap(parentsOf).filter((id) => blind.has(id))).size,
    })),
  };
}
