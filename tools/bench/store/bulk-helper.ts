import { appendFileSync, createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Client } from '@opensearch-project/opensearch';
import { documentLine } from '@parapet/log-platform/cluster/document';
import { indexOf, templateFor } from '@parapet/log-platform/cluster/template';
import { parseFields } from '@parapet/log-platform/events/stored-event';
import type { Sql } from '@parapet/log-platform/workspace/sql';
import type { EventFields } from '@parapet/logs/event';
import { commonFields } from '@parapet/logs/products';

const STRETCH = 20_000;

type Row = Record<'ts' | 'key', number> &
  Record<'time' | 'fields' | 'raw', string> &
  Pick<EventFields, 'product'>;

/** The documents that an import of a workspace's events would send, ready made, a line each. */
export async function writeDocuments(sql: Sql, events: number, file: string) {
  for (let from = 0; from < events; from += STRETCH) {
    const rows = await sql.all<Row>(
      'SELECT ts, key, time, product, fields, raw FROM events WHERE rowid >= $from AND rowid < $to',
      { from, to: from + STRETCH },
    );
    const lines = rows.map(({ key, fields: json, ...content }) => {
      const fields = parseFields(json);
      const common = commonFields({ product: content.product, fields });
      return `{"key":${key},${documentLine(content, fields, common).slice(1)}\n`;
    });
    appendFileSync(file, lines.join(''));
  }
}

/** With the helper's own defaults, into indices from the same template. Resolves to how many. */
export async function sendWithHelper(client: Client, prefix: string, file: string) {
  const { number_of_data_nodes: nodes } = (await client.cluster.health()).body;
  await client.indices.putIndexTemplate({ name: prefix, body: templateFor(prefix, nodes) });
  const lines = createInterface({ input: createReadStream(file) });
  const { successful } = await client.helpers.bulk<string>({
    datasource: lines[Symbol.asyncIterator]() as AsyncGenerator<string>,
    onDocument(line) {
      const [, key, ts] = (/^\{"key":(\d+),"ts":(\d+)/.exec(line) ?? []).map(Number);
      return {
        index: {
          _index: indexOf(prefix, ts ?? 0),
          _id: `${ts?.toString(36)}_${key?.toString(36)}`,
        },
      };
    },
  });
  return successful;
}
