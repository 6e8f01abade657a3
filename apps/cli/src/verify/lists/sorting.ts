import { broken, differs, HELD, unjudged } from '../behaviour/verdict';
import { choicesOf, type Inputs } from '../inputs';
import { quote } from '../judge';
import { isRow } from '../samples';
import { EMPTY, type List, type ListCheck, type Page } from './list';
import { precedes } from './precedes';
import { rowFields, valueAt } from './rows';

type Direction = 'asc' | 'desc';
interface Sort {
  field: string;
  inputs: (order: Direction) => Inputs;
}

/** Each pair is compared, and a list without a limit may be of any length. */
const MOST_COMPARED = 1000;
const WORDS = { asc: 'ascending', desc: 'descending' };

const before = (order: Direction) => (one: unknown, other: unknown) =>
  order === 'asc' ? precedes(one, other) : precedes(other, one);

/** An object sorts by its name. Blanks may come first or last, so they are left out. */
const valuesOf = ({ rows }: Page, field: string) =>
  rows
    .slice(0, MOST_COMPARED)
    .flatMap((row) => valueAt(row, isRow(row[field]) ? `${field}.name` : field) ?? []);

const hasOrder = (values: unknown[]) =>
  values.some((one) => values.some((other) => precedes(one, other)));

const tooAlike = ({ rows }: Page) => unjudged(rows.length ? 'too few different values' : EMPTY);

function orderFault(page: Page, field: string, order: Direction) {
  const values = valuesOf(page, field);
  for (const [index, value] of values.entries()) {
    const late = values.slice(index + 1).find((later) => before(order)(later, value));
    if (late === undefined) continue;
    const rule = `${page.asked ? `With ${page.asked}` : 'Unless sorted'}, ${field} must be ${WORDS[order]}`;
    return broken(`${rule}, but ${quote(value)} comes before ${quote(late)}.`, page);
  }
}

/** Half the rows are asked for, which shows a platform that cuts the page before it sorts. */
const readHalf = (list: List, { rows }: Page, inputs: Inputs) =>
  list.read({ ...inputs, limit: Math.max(1, Math.ceil(rows.length / 2)) });

async function sortsByValue(list: List, first: Page, { field, inputs }: Sort) {
  const known = valuesOf(first, field);
  let canTell = false;
  for (const order of ['asc', 'desc'] as const) {
    const page = await readHalf(list, first, inputs(order));
    const fault = orderFault(page, field, order);
    if (fault) return fault;
    const values = valuesOf(page, field);
    const earlier = known.find((value) => before(order)(value, values[0]));
    if (earlier !== undefined) {
      const starts = `it starts at ${quote(values[0])}, though another row has ${quote(earlier)}`;
      return differs(`With ${page.asked}, ${field} must be ${WORDS[order]}, but ${starts}.`, page);
    }
    canTell ||= values.length > 0 && hasOrder([...values, ...known]);
  }
  return canTell ? HELD : tooAlike(first);
}

/** A platform may rank an enum's values as it likes, but must group them and turn them round. */
async function sortsByRank(list: List, first: Page, { field, inputs }: Sort) {
  const pages = [await list.read(inputs('asc')), await list.read(inputs('desc'))] as const;
  for (const page of pages) {
    const runs = valuesOf(page, field).filter((value, index, all) => value !== all[index - 1]);
    const split = runs.find((value, index) => runs.indexOf(value) < index);
    if (split !== undefined) {
      return broken(`With ${page.asked}, rows with ${field} ${quote(split)} are apart.`, page);
    }
  }
  const [up, down] = pages.map((page) => valuesOf(page, field)[0]);
  if (up === undefined || down === undefined) return tooAlike(first);
  if (up !== down) return HELD;
  if (new Set(valuesOf(first, field)).size < 2) return tooAlike(first);
  return differs(`Sorted by ${field}, it starts at ${quote(up)} in both directions.`, pages[1]);
}

function sortsOf(list: List): Sort[] {
  const fieldsIn = (name: string) => choicesOf(list.input(name)?.schema ?? {}).map(String);
  // Without `sort`, `order` turns the usual order round.
  const usual = list.input('order') && !list.input('sort') && list.operation.order;
  return [
    ...(usual
      ? [{ field: usual.replace(/^-/, ''), inputs: (order: Direction) => ({ order }) }]
      : []),
    ...fieldsIn('sort').map((field): Sort => ({
      field,
      inputs: (order) => ({ sort: field, order }),
    })),
    ...fieldsIn('order_by')
      .filter((field) => !field.startsWith('-'))
      .map((field): Sort => ({
        field,
        inputs: (order) => ({ order_by: [order === 'asc' ? field : `-${field}`] }),
      })),
  ];
}

function usualOrder(first: Page, order: string) {
  const field = order.replace(/^-/, '');
  const fault = orderFault(first, field, field === order ? 'asc' : 'desc');
  return fault ?? (hasOrder(valuesOf(first, field)) ? HELD : tooAlike(first));
}

export function sortChecks(list: List): ListCheck[] {
  const { order } = list.operation;
  const fields = rowFields(list.operation);
  const sorts = sortsOf(list).map((sort): ListCheck => {
    const schema = fields[sort.field];
    const judge = schema && (choicesOf(schema).length > 0 ? sortsByRank : sortsByValue);
    return {
      name: `sort by ${sort.field}`,
      run: (first) => judge?.(list, first, sort) ?? unjudged('the rows have no such field'),
    };
  });
  return order
    ? [{ name: 'usual order', run: (first) => usualOrder(first, order) }, ...sorts]
    : sorts;
}
