import type { Operation } from '@parapet/api-contract/operations';
import { ask, type Asked } from '../ask';
import { differs, unanswered, unjudged } from '../behaviour/verdict';
import { inputsOf, type Inputs } from '../inputs';
import type { Target } from '../platform';
import type { Verdict } from '../result';
import type { Row } from '../samples';
import { rowsOf } from './rows';

export interface Page extends Asked {
  rows: Row[];
  total?: number;
  /** The inputs that set this page apart, as in `offset=50 limit=50`. */
  asked: string;
}

export interface ListCheck {
  name: string;
  /** `first` is the list's first page, with no filter and no sort. */
  run: (first: Page) => Promise<Verdict> | Verdict;
}

export const NOT_FILTERS = ['offset', 'limit', 'sort', 'order', 'order_by'];

export const EMPTY = 'the list is empty';

const MOST_ATTEMPTS = 4;

/** Ends a check whose call got no page. */
class NoPage extends Error {
  constructor(readonly verdict: Verdict) {
    super('The list gave no page.');
  }
}

/** In any order, so that a list which shuffles its rows does not pass for one that changes. */
const contentOf = ({ rows, total }: Page) =>
  JSON.stringify([total, rows.map((row) => JSON.stringify(row)).sort()]);

/** Reads one list of a platform, and tells its faults from changes of its data. */
export class List {
  first?: Page;

  constructor(
    private readonly target: Target,
    readonly operation: Operation,
    /** Sent with every call, such as the id of the alert whose events these are. */
    readonly fixed: Inputs,
    readonly limit: number,
  ) {}

  input = (name: string) => inputsOf(this.operation).find((input) => input.name === name);

  /** With `mayRefuse`, the inputs name something that may not exist, so a 400 or 404 is no fault. */
  async read(own: Inputs = {}, { mayRefuse = false } = {}): Promise<Page> {
    const limit = this.input('limit') && { limit: this.limit };
    const answer = await ask(this.target, this.operation, { ...this.fixed, ...limit, ...own });
    const asked = Object.entries(own)
      .filter(([, value]) => value !== undefined)
      .map(
        ([name, value]) => `${name}=${typeof value === 'object' ? JSON.stringify(value) : value}`,
      )
      .join(' ');
    if (answer.found.outcome === 'passed') {
      const { total } = answer.body as { total?: number };
      return { ...answer, rows: rowsOf(answer.body), total, asked };
    }
    const doing = asked ? `With ${asked}` : 'Read again';
    const isFault = asked && !mayRefuse && (answer.status === 400 || answer.status === 404);
    throw new NoPage(
      isFault && answer.found.outcome !== 'failed'
        ? differs(`${doing}, a valid request, it answered ${answer.status}.`, answer)
        : unanswered(answer, doing),
    );
  }

  /** Runs a check until it holds, or until the same fault has been seen twice running. */
  async settle({ run }: ListCheck): Promise<Verdict> {
    let sightings = 0;
    return orNoPage(async () => {
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const before = (this.first ??= await this.read());
        const verdict = await orNoPage(async () => run(before));
        if (verdict.is !== 'broken' || verdict.proof === 'none') return verdict;
        this.first = await this.read();
        const counts = verdict.proof === 'again' || contentOf(before) === contentOf(this.first);
        sightings = counts ? sightings + 1 : 0;
        if (sightings === 2) return verdict;
      }
      return unjudged('the list kept changing');
    });
  }
}

const orNoPage = (step: () => Promise<Verdict>) =>
  step().catch((error: unknown) => {
    if (error instanceof NoPage) return error.verdict;
    throw error;
  });
