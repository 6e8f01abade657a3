import { ratioRow } from '../console/rows';
import { contest, searchOneColumn, type Bench } from './contest';

const named = (name: string, value: string) => `lower("${name}") = '${value}'`;
const holding = (name: string, text: string) => `contains(lower("${name}"), '${text}')`;

/** Each as a query, and as someone who knows the store would write it. */
export const QUESTIONS = [
  ['process.name:conhost.exe', named('process.name', 'conhost.exe')],
  ['*', 'true'],
  [
    'process.name:powershell.exe and process.command_line:*-enc*',
    `${named('process.name', 'powershell.exe')} AND ${holding('process.command_line', '-enc')}`,
  ],
  ['host.name:pc17.corp.example', named('host.name', 'pc17.corp.example')],
  [
    'event.code:4624 and not user.name:(user0 or user1)',
    `"event.code" = '4624' AND coalesce(lower("user.name"), '') NOT IN ('user0', 'user1')`,
  ],
  ['dns.question.name:*.site12*', holding('dns.question.name', '.site12')],
  ['destination.ip:10.100.3.0/24', `starts_with("destination.ip", '10.100.3.')`],
  ['registry.path:"*\\Vendor 9\\*"', holding('registry.path', '\\vendor 9\\')],
] as const;

const hunt = async ({ client }: Bench, q: string) =>
  (await client.GET('/ui/ext/v1/hunt/events', { params: { query: { q, limit: 100 } } })).data;

export async function firstPage(bench: Bench) {
  const times = await contest(
    QUESTIONS,
    async ([q]) => {
      const page = await hunt(bench, q);
      return [page?.total, page?.items.at(-1)?.time];
    },
    async ([, where]) => {
      const bars = await bench.sql.all<{ n: number }>(
        `SELECT ts // 21600000 AS bar, count(*) AS n FROM events WHERE ${where} GROUP BY bar`,
      );
      const rows = await bench.sql.all<{ ts: number }>(
        `SELECT ts, key, time, fields FROM events WHERE ${where} ORDER BY ts DESC, key LIMIT 100`,
      );
      return [bars.reduce((sum, { n }) => sum + n, 0), rows.at(-1)?.ts];
    },
  );
  return [ratioRow('First page with histogram, against SQL', ...times, 1.5)];
}

export const COUNTS = [
  [0, ['host.name']],
  [1, ['process.name']],
  [1, ['host.name', 'user.name']],
  [2, ['host.name', 'process.parent.name']],
  [3, ['process.name', 'destination.ip', 'destination.port']],
  [4, ['user.name', 'source.ip']],
  [1, ['dns.question.name']],
  [6, ['process.name']],
] as const;

export async function countBy({ client, sql }: Bench) {
  const times = await contest(
    COUNTS,
    async ([question, by]) => {
      const query = { q: QUESTIONS[question][0], by: [...by], order: 'asc' as const };
      const { data } = await client.GET('/ui/ext/v1/hunt/counts', { params: { query } });
      return [data?.total, data?.items.map(({ count }) => count)];
    },
    async ([question, by]) => {
      const keys = by.map((name) => `lower("${name}")`).join();
      const rows = await sql.all<{ n: number; total: number }>(
        `SELECT ${keys}, count(*) AS n, min(ts), max(ts), count(*) OVER () AS total FROM events
         WHERE ${QUESTIONS[question][1]} GROUP BY ${keys} ORDER BY n, ${keys} LIMIT 50`,
      );
      return [rows[0]?.total, rows.map(({ n }) => n)];
    },
  );
  return [ratioRow('Count by, rarest first, against SQL', ...times, 1.5)];
}

export const WORDS = [
  'tool9',
  'mimikatz',
  '-enc',
  'powershell',
  'site4711',
  'user1234',
  'vendor',
  'k3x9',
];

export async function bareWord(bench: Bench) {
  const times = await contest(
    WORDS,
    (word) => hunt(bench, word),
    (word) => searchOneColumn(bench, word),
    { sameAnswer: false },
  );
  return [ratioRow('A bare word, against a substring in one column', ...times, 5)];
}
