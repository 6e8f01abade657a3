import { COMMON_NAMES } from '@parapet/logs/common-fields';
import { LONGEST_TERM } from './document';

/** The years with an index for each month. A broken clock's times would make hundreds more. */
const [FIRST_TIME, END_OF_TIME] = [Date.UTC(2000, 0), Date.UTC(2100, 0)];

export const indexOf = (prefix: string, ts: number) =>
  ts >= FIRST_TIME && ts < END_OF_TIME
    ? `${prefix}-${new Date(ts).toISOString().slice(0, 7).replace('-', '.')}`
    : `${prefix}-other`;

const KEPT = { type: 'keyword', index: false, doc_values: false } as const;
const SEARCHED = { type: 'keyword', doc_values: false } as const;
const GROUPED = { type: 'keyword', index: false, ignore_above: LONGEST_TERM } as const;

const LONGEST_EXPRESSION = 20_000;
const MOST_SHARDS = 8;

export const templateFor = (prefix: string, dataNodes: number) => ({
  index_patterns: [`${prefix}-*`],
  template: {
    settings: {
      number_of_shards: Math.min(dataNodes, MOST_SHARDS),
      number_of_replicas: Math.min(dataNodes - 1, 1),
      auto_expand_replicas: '0-1',
      codec: 'best_compression',
      // A search asks for a refresh when there is something new, so this only bounds the backlog.
      refresh_interval: '30s',
      max_regex_length: LONGEST_EXPRESSION,
    },
    mappings: {
      dynamic: 'strict' as const,
      _source: { excludes: ['pairs', 'pieces'] },
      properties: {
        ts: { type: 'long' },
        key: { type: 'long', index: false },
        product: GROUPED,
        ...Object.fromEntries(COMMON_NAMES.map((name) => [`common.${name}`, GROUPED])),
        ...{ time: KEPT, fields: KEPT, raw: KEPT },
        ...{ pairs: SEARCHED, pieces: SEARCHED, long: SEARCHED },
      } as const,
    },
  },
});
