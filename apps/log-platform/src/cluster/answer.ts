import { randomUUID } from 'node:crypto';
import { mkdir, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { COMMON_LISTS, COMMON_NAMES } from '@parapet/logs/common-fields';
import type { Fields } from '@parapet/logs/event';
import { wordsOf } from '../hunt/words';
import { toJson } from '../workspace/json';
import { quoted, type Params, type Sql } from '../workspace/sql';
import type { Cluster } from './cluster';
import { commonOf } from './document';
import { findEvents } from './find';
import type { Scan } from './scan';
import { tallyEvents, type Weighed } from './tally';

interface Statement {
  text: string;
  params: Params;
  scans: readonly Scan[];
  cuts: readonly number[];
}

/** The most events, or groups of them, that one statement brings over. */
const MOST_FETCHED = 1_000_000;

const TEXTS = ['time', 'fields', 'raw', 'words'];
const TYPES: Record<string, string> = {
  ...{ ts: 'BIGINT', key: 'BIGINT', weight: 'BIGINT', product: 'VARCHAR' },
  ...Object.fromEntries(COMMON_LISTS.map((name) => [name, 'VARCHAR[]'])),
};

function columnsIn(statement: string) {
  const names = COMMON_NAMES.filter((name) => statement.includes(`"${name}"`));
  return { names, texts: TEXTS.filter((name) => new RegExp(`\\b${name}\\b`).test(statement)) };
}

function pagesOf(cluster: Cluster, scan: Scan, cuts: number[], signal?: AbortSignal) {
  const { filter, tally, first } = scan;
  const { names, texts } = columnsIn(scan.statement);
  const limits = { most: MOST_FETCHED, signal };
  if (tally && texts.length === 0) {
    return tallyEvents(cluster, filter, { names, cuts, ...tally, ...limits });
  }
  const parts = [
    ...names.map((name) => `common.${name}`),
    ...texts.flatMap((name) => (name === 'words' ? ['fields', 'common'] : name)),
    ...(/\bproduct\b/.test(scan.statement) ? ['product'] : []),
  ];
  const paging = { order: first?.order, pageSize: first?.count };
  return findEvents(cluster, filter, { parts, ...paging, ...limits });
}

function rowOf(event: Weighed, hasWords: boolean) {
  const common = commonOf(event);
  const words = hasWords ? wordsOf(JSON.parse(event.fields ?? '{}') as Fields, common) : undefined;
  return `${toJson({ weight: 1, ...event, common: undefined, ...common, words })}\n`;
}

/** Resolves to a statement that reads the file, and to whether a scan of the first few left any. */
async function fetchInto(file: string, scan: Scan, pages: AsyncIterable<Weighed[]>) {
  const { names, texts } = columnsIn(scan.statement);
  const output = await open(file, 'w');
  let [count, longest, isCut] = [0, 2 ** 20, false];
  try {
    for await (const events of pages) {
      const rows = events.map((event) => rowOf(event, texts.includes('words')));
      for (const row of rows) longest = Math.max(longest, 3 * row.length);
      await output.writeFile(rows.join(''));
      count += rows.length;
      isCut = count >= (scan.first?.count ?? Infinity);
      if (isCut) break;
    }
  } finally {
    await output.close();
  }
  const columns = [...new Set(['ts', 'key', 'weight', 'product', ...names, ...texts])].map(
    (name) => `${quoted(name)}: '${TYPES[name] ?? 'VARCHAR'}'`,
  );
  const source = `FROM read_json(${quoted(file)}, format = 'newline_delimited', columns = {${columns}},
    maximum_object_size = ${longest}, hive_partitioning = false)`;
  return { source, isCut };
}

/**
 * Runs the very statement that DuckDB would run on its own table, on what the cluster holds within
 * each scan's reach. That is why the two stores give the same answers.
 */
export async function answerFrom<Row>(cluster: Cluster, sql: Sql, query: Statement) {
  const [scans, cuts] = [[...new Set(query.scans)], [...new Set(query.cuts)]];
  const files = scans.map(() => join(cluster.folder, randomUUID()));
  await mkdir(cluster.folder, { recursive: true });
  let { text } = query;
  let isCut = false;
  const fetching = scans.map(async (scan, at) => {
    const fetched = await fetchInto(
      files[at] ?? '',
      scan,
      pagesOf(cluster, scan, cuts, sql.signal),
    );
    text = text.replaceAll(scan.source, () => fetched.source);
    isCut ||= fetched.isCut;
  });
  try {
    await Promise.all(fetching);
    return { rows: await sql.all<Row>(text, query.params), isCut };
  } finally {
    await Promise.allSettled(fetching);
    await Promise.all(files.map((file) => rm(file, { force: true })));
  }
}
