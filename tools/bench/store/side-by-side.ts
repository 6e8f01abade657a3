import type { ParapetClient } from '@parapet/api-contract';
import type { Row } from '../console/rows';
import { contest } from '../hunt/contest';
import { DRAWERS, indicator } from '../hunt/drawers';
import { COUNTS, QUESTIONS, WORDS } from '../hunt/searches';

type Stores = Record<'duckdb' | 'opensearch', ParapetClient>;

const hunt = (client: ParapetClient, q: string) =>
  client.GET('/ui/ext/v1/hunt/events', { params: { query: { q, limit: 100 } } });

const lookUp = (length: number) => (client: ParapetClient, first: number) =>
  client.POST('/ui/ext/v1/indicators/lookup', {
    body: { indicators: Array.from({ length }, (_, at) => indicator(first + at)), keep: false },
  });

/** The hunt benchmark's questions, over HTTP. The two stores must give the very same answers. */
export async function sideBySide({ duckdb, opensearch }: Stores) {
  const rows: Row[] = [];
  async function compare<Input>(
    figure: string,
    inputs: readonly Input[],
    ask: (client: ParapetClient, input: Input) => Promise<{ data?: unknown }>,
  ) {
    const on = (client: ParapetClient) => async (input: Input) => (await ask(client, input)).data;
    const times = await contest(inputs, on(opensearch), on(duckdb));
    const measured = `${times.map((ms) => ms.toFixed(0)).join(' / ')} ms`;
    rows.push({
      figure: `${figure}: OpenSearch / DuckDB`,
      measured,
      target: 'none',
      result: 'reported',
    });
  }

  await compare('First page with histogram', QUESTIONS, (client, [q]) => hunt(client, q));
  await compare('Count by', COUNTS, (client, [question, by]) =>
    client.GET('/ui/ext/v1/hunt/counts', {
      params: { query: { q: QUESTIONS[question][0], by: [...by], order: 'asc' } },
    }),
  );
  await compare('A bare word', WORDS, hunt);
  await compare("A drawer's activity", DRAWERS, (client, { id, part }) =>
    client.POST('/ui/ext/v1/objects/events', {
      body: { kind: 'host', id, part },
      params: { query: { limit: 25 } },
    }),
  );
  await compare('One indicator', [100, 200, 300, 400], lookUp(1));
  await compare('5,000 indicators', [100, 200], lookUp(5000));
  return rows;
}
