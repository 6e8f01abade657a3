import { idOf } from '../src/verify/lists/rows';
import { edit, refusal } from './planted-platform';

export const ignores = (name) => (_, pass) => pass({ [name]: undefined });

const turned = (field) => (field.startsWith('-') ? field.slice(1) : `-${field}`);

/** Faults that any list can have, by the check that must find each. */
export const LIST_FAULTS = [
  ['ignores offset', 'offset', ignores('offset'), /offset is ignored: offset=\d+ limit=\d+ gave/],
  ['ignores limit', 'limit', ignores('limit'), /limit is ignored: limit=1 gave \d+ rows/],
  [
    'fails on page 2',
    'offset',
    ({ inputs }) => (inputs.offset > 0 ? refusal(500) : undefined),
    /With offset=\d+ limit=\d+: Answered 500/,
  ],
  [
    'repeats ids',
    'distinct ids',
    edit(({ items }) => {
      const [first, second] = items.filter((row) => idOf(row) !== undefined);
      if (second) Object.assign(second, first);
    }),
    /The id ".+" is repeated/,
  ],
  ['says total: 0', 'limit', edit((body) => (body.total = 0)), /total is 0 beside \d+ rows/],
  [
    'reverses the sort',
    /^sort by (?!status)/,
    ({ inputs: { order, order_by } }, pass) =>
      pass({
        order: order && (order === 'asc' ? 'desc' : 'asc'),
        order_by: order_by?.map(turned),
      }),
    /With (sort|order|order_by)=.* must be ascending, but/,
  ],
];
