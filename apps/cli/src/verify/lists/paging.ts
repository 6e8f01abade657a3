import { broken, differs, HELD, unjudged } from '../behaviour/verdict';
import { resolved } from '../inputs';
import type { Verdict } from '../result';
import { EMPTY, type List, type ListCheck, type Page } from './list';
import { answerFields, idOf, keyOf, labelOf, rowCount, rowFields } from './rows';

/** Search engines refuse deeper pages, and databases are slow to reach them. */
const DEEPEST_OFFSET = 10_000;
const TOO_FEW = 'the list has fewer than two rows';

/** A page holds what `total` leaves after `offset`, up to `limit`. */
export function totalFault(page: Page): Verdict | undefined {
  const { rows, total, inputs, asked } = page;
  const { offset = 0, limit = rows.length } = inputs as { offset?: number; limit?: number };
  if (total === undefined) return;
  const due = Math.max(0, Math.min(limit, total - offset));
  if (rows.length === due) return;
  const beside = `total is ${total} beside ${rowCount(rows.length)}`;
  const reason = `${asked ? `With ${asked}, ` : ''}${beside}; that total makes a page of ${due}.`;
  return total === 0 ? broken(reason, page) : differs(reason, page);
}

function distinctIds(first: Page) {
  const named = first.rows.filter((row) => idOf(row) !== undefined);
  if (named.length < 2) return unjudged(first.rows.length ? 'too few rows have an id' : EMPTY);
  const places = new Map(named.map((row, index) => [keyOf(row), index]));
  const twice = named.find((row, index) => places.get(keyOf(row)) !== index);
  return twice ? broken(`The id ${labelOf(twice)} is repeated in one page.`, first) : HELD;
}

async function keepsLimit(list: List, { rows }: Page) {
  const page = await list.read({ limit: 1 });
  if (page.rows.length > 1) {
    return broken(`limit is ignored: limit=1 gave ${rowCount(page.rows.length)}.`, page);
  }
  const usual = resolved(list.input('limit')?.schema ?? {}).default;
  if (typeof usual === 'number' && rows.length > usual) {
    const plain = await list.read({ limit: undefined });
    const gave = `Without a limit it gave ${rowCount(plain.rows.length)}; the default is ${usual}.`;
    if (plain.rows.length > usual) return broken(gave, plain);
  }
  return rows.length > 1 ? HELD : unjudged(rows.length ? TOO_FEW : EMPTY);
}

/** Two pages of half the size hold the rows of the first page, in its order. */
async function keepsOffset(list: List, first: Page) {
  const { rows } = first;
  if (rows.length === 0) return unjudged(EMPTY);
  const limit = Math.ceil(rows.length / 2);
  const seen: string[] = [];
  for (const offset of [0, limit]) {
    const page = await list.read({ offset, limit });
    const keys = page.rows.map(keyOf);
    const due = rows.slice(offset, offset + limit);
    const wrong = due.findIndex((row, index) => keyOf(row) !== keys[index]);
    const [expected, got] = [due[wrong], page.rows[wrong]];
    if (offset > 0 && (expected || !due.length) && keys.length && keys.join() === seen.join()) {
      return differs(`offset is ignored: ${page.asked} gave the first page again.`, page);
    }
    if (got && idOf(got) !== undefined && seen.includes(keyOf(got))) {
      return differs(`The id ${labelOf(got)} of page 1 is repeated with ${page.asked}.`, page);
    }
    if (expected) {
      const place = `row ${offset + wrong + 1} is ${got ? labelOf(got) : 'missing'}`;
      const reason = `With ${page.asked}, ${place}, but in one long page it is ${labelOf(expected)}.`;
      return differs(reason, page);
    }
    if (page.total !== first.total) {
      const totals = `total is ${page.total} with ${page.asked}, and ${first.total} in one long page`;
      return differs(`${totals}. It must count the matches on all pages.`, page);
    }
    seen.push(...keys);
  }
  return HELD;
}

/** The list ends where `total` says. */
async function endsAtTotal(list: List, { total, rows }: Page) {
  if (total === undefined) return unjudged('the answer has no total');
  if (rows.length === 0) return unjudged(EMPTY);
  if (total >= DEEPEST_OFFSET) return unjudged('the list has 10,000 rows or more');
  return totalFault(await list.read({ offset: total - 1, limit: 2 })) ?? HELD;
}

/** In an order in which the first fault is the cause of any later one. */
export function pagingChecks(list: List): ListCheck[] {
  const hasIds = idOf(rowFields(list.operation)) !== undefined;
  const hasTotal = 'total' in answerFields(list.operation);
  const isPaged = list.input('offset') && list.input('limit');
  const checks: (ListCheck | false | undefined)[] = [
    hasIds && { name: 'distinct ids', run: distinctIds },
    list.input('limit') && { name: 'limit', run: (first) => keepsLimit(list, first) },
    hasTotal && { name: 'total', run: (first) => totalFault(first) ?? HELD },
    isPaged && { name: 'offset', run: (first) => keepsOffset(list, first) },
    isPaged && hasTotal && { name: 'last page', run: (first) => endsAtTotal(list, first) },
  ];
  return checks.filter((check) => !!check);
}
