import type { Schemas } from '@parapet/api-contract';
import type { Rule } from '@parapet/detection/rule';
import { describeRule } from '@parapet/platform-server/rules/describe';
import { IN_PERIOD } from '../alerts/matching';
import { SEVERITY_OF_LEVEL } from '../alerts/levels';
import { hostSubject } from '../alerts/subject';
import { q, rowsOf } from '../objects/query';
import { EVERY_EVENT } from '../objects/reach';
import { tallied } from '../objects/scans';
import { ruleCoverage } from '../rule-set/rule-coverage';
import type { Params, Sql } from '../workspace/sql';
import type { HandlerGroup } from './types';

const TOP = 10;
const MOST_LOGS = 200;
const OPEN = `status <> 'closed'`;
const HOST_PREFIX = hostSubject('');

const hostRef = (id: string) => ({ kind: 'host', id, name: id }) as const;

const backlog = (sql: Sql, period: Params) =>
  sql.one<Schemas['Overview']['backlog']>(
    `SELECT count(*) FILTER (status = 'new') AS new,
       count(*) FILTER (status = 'in_progress') AS inProgress,
       count(*) FILTER (status = 'closed') AS closed,
       count(*) FILTER (${OPEN} AND severity = 'high') AS high,
       count(*) FILTER (${OPEN} AND severity = 'medium') AS medium,
       count(*) FILTER (${OPEN} AND severity = 'low') AS low
     FROM (SELECT status, ${SEVERITY_OF_LEVEL} AS severity FROM alerts WHERE ${IN_PERIOD})`,
    period,
  );

async function topRules(sql: Sql, period: Params) {
  const rows = await sql.all<{ rule?: string; alerts: number; matches: number }>(
    `SELECT coalesce(rule, seen) AS rule, alerts, matches FROM (
       SELECT rule_id AS id, max(score) AS score, count(*) AS alerts, sum(match_count) AS matches,
         any_value(rule_seen) AS seen
       FROM alerts WHERE ${OPEN} AND ${IN_PERIOD} GROUP BY rule_id
     ) LEFT JOIN rules USING (id)
     ORDER BY score DESC, alerts DESC, matches DESC, id LIMIT ${TOP}`,
    period,
  );
  return rows.flatMap(({ rule, ...counts }) =>
    rule ? { rule: describeRule(JSON.parse(rule) as Rule), ...counts } : [],
  );
}

async function topHosts(sql: Sql, period: Params) {
  const rows = await sql.all<
    Omit<Schemas['Overview']['topHosts'][number], 'host'> & { subject: string }
  >(
    `SELECT subject, count(*) AS alerts, max(score) AS score, arg_max(level, score) AS level
     FROM alerts
     WHERE ${OPEN} AND ${IN_PERIOD} AND starts_with(subject, '${HOST_PREFIX}')
     GROUP BY subject ORDER BY max(score) DESC, alerts DESC, subject LIMIT ${TOP}`,
    period,
  );
  return rows.map(({ subject, ...counts }) => ({
    host: hostRef(subject.slice(HOST_PREFIX.length)),
    ...counts,
  }));
}

async function logSpans(sql: Sql) {
  const logs = tallied(
    EVERY_EVENT,
    q`SELECT "host.name" AS host_name,
      coalesce("winlog.channel", "event.dataset", "event.provider", '') AS channel,
      sum(weight) AS n, min(ts) AS first, max(ts) AS last
    FROM events GROUP BY ALL`,
  );
  const rows = await rowsOf<Omit<Schemas['LogSpan'], 'host'> & { host?: string; total: number }>(
    sql,
    q`SELECT coalesce(substr(subject, ${HOST_PREFIX.length + 1}), host_name) AS host, channel,
      sum(n) AS events, greatest(min(first), 0) AS firstEvent, greatest(max(last), 0) AS lastEvent,
      count(*) OVER () AS total
    FROM ${logs} LEFT JOIN subject_aliases ON name = ${HOST_PREFIX} || host_name
    GROUP BY host, channel ORDER BY events DESC, host, channel LIMIT ${MOST_LOGS}`,
  );
  return {
    logs: rows.map(({ host, total, ...span }) => ({
      ...span,
      host: host ? hostRef(host) : undefined,
    })),
    logsTotal: rows[0]?.total ?? 0,
  };
}

export const overviewHandlers = {
  getOverview({ query: { from, to }, platform, workspace }) {
    return workspace.db.transaction(async (sql) => ({
      backlog: await backlog(sql, { from, to }),
      topRules: await topRules(sql, { from, to }),
      topHosts: await topHosts(sql, { from, to }),
      ...(await logSpans(sql)),
      rules: await ruleCoverage(sql, await platform.imports.rules()),
    }));
  },
} satisfies HandlerGroup;
