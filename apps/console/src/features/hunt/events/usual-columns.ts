import type { Schemas } from '@parapet/api-contract';

type Rows = readonly Schemas['HuntEvent'][];

/** Kinds of event, each known by a field that it always has. The first that fits is taken. */
const KINDS = [
  { sign: 'rule.name', columns: ['source.ip', 'destination.ip'], counts: ['rule.name'] },
  {
    sign: 'process.command_line',
    columns: ['user.name', 'process.parent.name', 'process.command_line'],
    counts: ['host.name', 'process.parent.name'],
  },
  {
    sign: 'dns.question.name',
    columns: ['process.name', 'source.ip', 'dns.question.name', 'dns.resolved_ip'],
    counts: ['dns.question.name'],
  },
  { sign: 'url.full', columns: ['source.ip', 'url.full'], counts: ['url.domain'] },
  {
    sign: 'destination.port',
    columns: ['process.name', 'source.ip', 'destination.ip', 'destination.port'],
    counts: ['destination.ip', 'destination.port'],
  },
  {
    sign: 'winlog.logon.type',
    columns: ['user.name', 'event.outcome', 'winlog.logon.type', 'source.ip'],
    counts: ['user.name', 'host.name'],
  },
  { sign: 'registry.path', columns: ['process.name', 'registry.path'], counts: ['registry.path'] },
  {
    sign: 'file.path',
    // A script block has a path too.
    category: 'file',
    columns: ['process.name', 'file.path'],
    counts: ['process.name', 'file.name'],
  },
];
const MIXED = { columns: ['user.name', 'source.ip'], counts: ['event.provider', 'event.code'] };

/** Below these shares of the rows, too many cells would be empty. A count has no such cells. */
const ENOUGH = { toShow: 0.7, toCount: 0.05, forColumn: 0.3 };

const share = (rows: Rows, name: string) =>
  rows.filter(({ common }) => common[name]).length / rows.length;

const kindOf = (rows: Rows, enough: number) =>
  KINDS.find(({ sign, category }) => {
    const ofKind = rows.filter(
      ({ common }) => common[sign] && (!category || common['event.category']?.includes(category)),
    );
    return ofKind.length / rows.length >= enough;
  }) ?? MIXED;

export const usualColumns = (rows: Rows) =>
  ['host.name', ...kindOf(rows, ENOUGH.toShow).columns].filter(
    (name) => rows.length === 0 || share(rows, name) >= ENOUGH.forColumn,
  );

/** What to count these rows by, until the analyst says. */
export const usualCounts = (rows: Rows) =>
  kindOf(rows, ENOUGH.toCount).counts.filter((name) => share(rows, name) > 0);
