import { differs, everyOf, HELD, unjudged } from '../behaviour/verdict';
import { choicesOf, inputsOf, resolved, type Input } from '../inputs';
import { STRUCTURED_FILTERS } from '../recipes';
import type { Verdict } from '../result';
import { EMPTY, NOT_FILTERS, type List, type ListCheck, type Page } from './list';
import { keepsPeriod } from './period';
import { rowFields, valueAt } from './rows';
import { countOf, narrows, selects } from './selection';

const NOWHERE = 'zqx7nosuchvalue';
const VALUES_TRIED = 3;
const NO_VALUE = 'no row has a value to try';

/** Text that no platform has a reason to read as a pattern, an address or an operator. */
const WORD = /[a-z]{3,40}/gi;

const valuesIn = ({ rows }: Page, field: string) =>
  [...new Set(rows.map((row) => valueAt(row, field)))].filter((value) => value !== undefined);

const same = (one: unknown, other: unknown) =>
  String(one).toLowerCase() === String(other).toLowerCase();

/** Every value of an enum, or a few from the rows; and two at once where it takes several. */
function byField(list: List, first: Page, input: Input, field: string) {
  const { name, schema, 'x-filter-null': forNull } = input;
  const seen = valuesIn(first, field);
  const choices = choicesOf(schema);
  const values = choices.length > 0 ? choices : seen.slice(0, VALUES_TRIED);
  const takesSeveral = resolved(schema).type === 'array';
  const pair = seen.filter((value) => values.includes(value)).slice(0, 2);
  const tries = [
    ...values.map((value) => [value]),
    ...(takesSeveral && pair.length === 2 ? [pair] : []),
  ];
  const write = STRUCTURED_FILTERS[list.operation.id]?.[name]?.write;
  if (tries.length === 0 && !write) return narrows(list, first, { [name]: NOWHERE });
  if (forNull) tries.push([forNull]);
  const judge = (chosen: unknown[]) =>
    selects(list, first, {
      inputs: { [name]: write?.(chosen) ?? (takesSeveral ? chosen : chosen[0]) },
      field,
      keeps: (value) => chosen.some((one) => same(one, value ?? forNull)),
    });
  return everyOf(tries, judge, NO_VALUE);
}

/** Nonsense finds nothing, and a row's own value, if it shows one, finds the row. */
async function byText(list: List, first: Page, name: string) {
  const verdict = await narrows(list, first, { [name]: NOWHERE });
  const [text] = valuesIn(first, name);
  if (verdict.is === 'broken' || text === undefined) return verdict;
  const keeps = (value: unknown) => value === text;
  return selects(list, first, { inputs: { [name]: text }, field: name, keeps, exact: false });
}

/** Nonsense finds nothing, and the longest word of a row, in another case, finds the row. */
async function byKeyword(list: List, first: Page) {
  const verdict = await narrows(list, first, { keyword: NOWHERE });
  if (verdict.is === 'broken') return verdict;
  const field = list.operation.keyword ?? 'name';
  const text = valuesIn(first, field).find((value) => String(value).match(WORD));
  const [word] = [...(String(text ?? '').match(WORD) ?? [])].sort((a, b) => b.length - a.length);
  if (!word) return unjudged('no row has a word to look for');
  const keyword = word === word.toUpperCase() ? word.toLowerCase() : word.toUpperCase();
  const keeps = (value: unknown) => value === text;
  return selects(list, first, { inputs: { keyword }, field, keeps, exact: false });
}

/** The rows do not show what it selects by, but not every choice can select them all. */
async function byChoice(list: List, first: Page, { name, schema }: Input) {
  let page = first;
  for (const choice of choicesOf(schema)) {
    page = await list.read({ [name]: choice });
    if (countOf(page) < countOf(first)) return HELD;
  }
  return differs(`The filter ${name} is not applied: each value gave all ${countOf(first)}.`, page);
}

function judgeFilter(list: List, first: Page, input: Input): Promise<Verdict> | Verdict {
  const { name, schema } = input;
  const stated = input['x-filter'] ?? STRUCTURED_FILTERS[list.operation.id]?.[name]?.field;
  const isField = name in rowFields(list.operation);
  const hasChoices = choicesOf(schema).length > 1;
  const isText = resolved(schema).type === 'string';

  if (name in list.fixed) return unjudged('the samples file sets it');
  if (first.rows.length === 0) return unjudged(EMPTY);
  if (name === 'from' || name === 'to') return keepsPeriod(list, first, name);
  if (name === 'keyword') return byKeyword(list, first);
  if (typeof stated === 'string') return byField(list, first, input, stated);
  if (isField && hasChoices) return byField(list, first, input, name);
  if (stated && hasChoices) return byChoice(list, first, input);
  if ((stated || isField) && isText) return byText(list, first, name);
  return unjudged('the contract does not say what it selects');
}

export const filterChecks = (list: List): ListCheck[] =>
  inputsOf(list.operation)
    .filter(({ name, required }) => !required && !NOT_FILTERS.includes(name))
    // A platform may offer the list without the extension that adds a filter to it.
    .filter((input) => !input['x-extension'])
    .map((input) => ({ name: input.name, run: (first) => judgeFilter(list, first, input) }));
