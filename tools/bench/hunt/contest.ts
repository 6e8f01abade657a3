import type { ParapetClient } from '@parapet/api-contract';
import type { Sql } from '@parapet/log-platform/workspace/sql';
import { median } from '../console/rows';

/** The platform over HTTP, and its own store for hand-written SQL. */
export interface Bench {
  client: ParapetClient;
  sql: Sql;
}

async function timed<Answer>(work: () => Promise<Answer>) {
  const started = performance.now();
  const answer = await work();
  return { answer, ms: performance.now() - started };
}

/**
 * The two take turns on each input, and the first input only warms up. Gives the medians. Each says
 * what it found, and they must agree unless the rival answers an easier question.
 */
export async function contest<Input>(
  inputs: readonly Input[],
  ours: (input: Input) => Promise<unknown>,
  rival: (input: Input) => Promise<unknown>,
  { sameAnswer = true } = {},
): Promise<[ours: number, rival: number]> {
  const turns = [];
  for (const input of inputs) {
    const [a, b] = [await timed(() => ours(input)), await timed(() => rival(input))];
    const [found, wanted] = [a, b].map(({ answer }) => JSON.stringify(answer));
    if (sameAnswer && found !== wanted) throw new Error(`We found ${found}, and SQL ${wanted}.`);
    turns.push([a.ms, b.ms] as const);
  }
  return [median(turns.slice(1).map(([ms]) => ms)), median(turns.slice(1).map(([, ms]) => ms))];
}

/** The yardstick for searches that read more than one field. */
export const searchOneColumn = ({ sql }: Bench, word: string) =>
  sql.one('SELECT count(*) FROM events WHERE contains(lower("process.command_line"), $word)', {
    word,
  });
