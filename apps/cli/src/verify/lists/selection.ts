import { broken, differs, HELD, unjudged } from '../behaviour/verdict';
import type { Inputs } from '../inputs';
import { quote } from '../judge';
import type { Verdict } from '../result';
import type { Row } from '../samples';
import type { List, Page } from './list';
import { totalFault } from './paging';
import { keyOf, labelOf, valueAt } from './rows';

/** One use of a filter, and what it must do to a row, going by one field. */
export interface Selection {
  inputs: Inputs;
  field: string;
  keeps: (value: unknown) => boolean;
  /** False where other fields can match too, so that no row is known to be a stranger. */
  exact?: boolean;
}

export const countOf = ({ total, rows }: Page) => total ?? rows.length;

/** The filter lets no stranger in, and drops none of the first page's rows that pass it. */
export async function selects(list: List, first: Page, selection: Selection): Promise<Verdict> {
  const { inputs, field, keeps, exact = true } = selection;
  const page = await list.read(inputs);
  // An `owner` of null is known to have no `owner.id`, whereas an absent field says nothing.
  const [root = ''] = field.split('.');
  const valueOf = (row: Row) => (root !== field && row[root] === null ? null : valueAt(row, field));
  const having = (rows: Row[], kept: boolean) =>
    rows.filter((row) => valueOf(row) !== undefined && keeps(valueOf(row)) === kept);
  const describe = (row: Row) => `${labelOf(row)}, whose ${field} is ${quote(valueOf(row))}`;

  const [stranger] = exact ? having(page.rows, false) : [];
  if (stranger) {
    return broken(`The filter ${page.asked} is not applied: it gave ${describe(stranger)}.`, page);
  }
  const due = having(first.rows, true);
  const given = new Set(page.rows.map(keyOf));
  // A filter may change the order, and so move a row off a page that is full.
  const isWhole = page.rows.length < list.limit;
  const lost = isWhole ? due.find((row) => !given.has(keyOf(row))) : undefined;
  if (lost) return differs(`The filter ${page.asked} loses ${describe(lost)}.`, page);

  const fault = totalFault(page);
  if (fault) return fault;
  const dropped = exact ? having(first.rows, false).length : 0;
  if (dropped > 0 && page.total !== undefined && page.total > countOf(first) - dropped) {
    return differs(
      `With ${page.asked}, total is ${page.total}: it counts rows that the filter drops.`,
      page,
    );
  }
  return !exact || dropped > 0 ? HELD : unjudged('no row is known that it would drop');
}

/** A filter that must drop at least one of the list's rows. */
export async function narrows(list: List, first: Page, inputs: Inputs): Promise<Verdict> {
  const page = await list.read(inputs, { mayRefuse: true });
  if (countOf(page) < countOf(first)) return totalFault(page) ?? HELD;
  if (page.total === undefined && page.rows.length === list.limit) {
    return unjudged('the answer has no total');
  }
  const still = page.rows.length > 0 ? 'it still gave' : 'total is still';
  return differs(`The filter ${page.asked} is not applied: ${still} all ${countOf(first)}.`, page);
}
