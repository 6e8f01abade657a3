import type { Schemas } from '@parapet/api-contract';
import type { Block, Cell, Line } from '@parapet/domain/handover/document';
import { exact, moment, muted, paragraph, section, strong, table, type Wording } from './wording';

type Span = Pick<Schemas['LogSpan'], 'firstEvent' | 'lastEvent'>;

const NEEDS_NAMED = 12;

/** The parts of the case's period that lie outside a log's span. */
function outside({ t, period }: Wording, { firstEvent, lastEvent }: Span) {
  if (!period) return [];
  if (firstEvent > period.to || lastEvent < period.from) return [t('gap.wholePeriod')];
  return [
    ...(firstEvent > period.from ? [t('gap.before', { time: moment(firstEvent) })] : []),
    ...(lastEvent < period.to ? [t('gap.after', { time: moment(lastEvent) })] : []),
  ];
}

function ofHosts(wording: Wording): Line[] {
  const { t, report } = wording;
  return report.coverage.hosts.flatMap(({ name, logs, lacks }) => {
    const span = {
      firstEvent: Math.min(...logs.map(({ firstEvent }) => firstEvent)),
      lastEvent: Math.max(...logs.map(({ lastEvent }) => lastEvent)),
    };
    const said = [
      ...(logs.length === 0 ? [t('gap.noLogs')] : outside(wording, span)),
      ...(lacks.length > 0 ? [t('gap.lacks', { logs: lacks.join(', ') })] : []),
    ];
    return said.length > 0 ? [[exact(name), `: ${said.join(' ')}`]] : [];
  });
}

function ofSources({ t, report: { coverage } }: Wording): Line[] {
  const flaws = coverage.sources.flatMap(({ path, status, problems, notes = [] }) => {
    const isWhole = status === 'read' || status === 'skipped';
    const said = [...(isWhole ? [] : [t(`gap.source.${status}`)]), ...problems, ...notes];
    return said.length > 0 ? [[exact(path), `: ${said.join(' ')}`]] : [];
  });
  const others = coverage.otherFlawedSources;
  return [
    ...flaws,
    ...(others > 0 ? [[t('gap.otherSources', { count: others })]] : []),
    ...coverage.removedSources.map(({ path, time, actor }) => [
      exact(path),
      `: ${t('gap.removed', { actor, time: moment(time) })}`,
    ]),
  ];
}

function ofRules({ t, report }: Wording): Line[] {
  const { rules, hidden, rulesOff } = report.coverage;
  const { loaded, blind, refused, blindSpots } = rules;
  const needs = blindSpots.slice(0, NEEDS_NAMED).map((spot) => `${spot.needs} (${spot.rules})`);
  const more = blindSpots.length - needs.length;
  if (more > 0) needs.push(t('gap.moreNeeds', { count: more }));
  return [
    loaded === 0 && t('gap.noRules'),
    blind > 0 && t('gap.blind', { count: blind, loaded, needs: needs.join(', ') }),
    !!rulesOff && t('gap.off', { count: rulesOff }),
    refused > 0 && t('gap.refused', { count: refused }),
    ...hidden.map(({ title, reason = '', matches }) =>
      `${t('gap.hidden', { count: matches, title })} ${reason}`.trim(),
    ),
  ].flatMap((text) => (text ? [[text]] : []));
}

/** All that the report cannot speak for, for every format. */
export function gapsOf(wording: Wording): Line[] {
  const { t, report } = wording;
  const { importing, failure, lostEvents, silentFeeds, removedBefore } = report.coverage;
  const ofCase = [
    importing && t('gap.importing'),
    failure && t('gap.failure', { failure }),
    lostEvents && t('gap.lost'),
    !!silentFeeds && t('gap.silent', { count: silentFeeds }),
    !!removedBefore && t('gap.retention', { time: moment(removedBefore) }),
    report.missingEvents > 0 && t('gap.missing', { count: report.missingEvents }),
    report.omittedEvents > 0 && t('gap.omitted', { count: report.omittedEvents }),
  ].flatMap((text) => (text ? [[text]] : []));
  return [...ofCase, ...ofHosts(wording), ...ofSources(wording), ...ofRules(wording)];
}

export function notCovered(wording: Wording): Block[] {
  const { t } = wording;
  const items = gapsOf(wording).map((line) => [line]);
  return section(t('heading.gaps'), [
    items.length > 0 ? { is: 'list', items } : paragraph(t('gap.none')),
  ]);
}

export function logsSearched(wording: Wording): Block[] {
  const { t, report } = wording;
  const columns: [string, number][] = [
    [t('column.log'), 42],
    [t('column.firstEvent'), 19],
    [t('column.lastEvent'), 19],
    [t('column.outside'), 20],
  ];
  const during = (gaps: string[]): Cell =>
    gaps.length > 0
      ? gaps.map((text) => [strong(text)])
      : [wording.period ? [muted(t('spans'))] : []];
  const tables = report.coverage.hosts.flatMap(({ name, logs }) => {
    const rows = logs.map((log) => [
      [[exact(log.channel || '–')], [muted(t('events', { count: log.events }))]],
      [[exact(moment(log.firstEvent))]],
      [[exact(moment(log.lastEvent))]],
      during(outside(wording, log)),
    ]);
    return rows.length > 0 ? [paragraph(exact(name)), ...table(columns, rows)] : [];
  });
  return section(
    t('heading.logs'),
    tables.length ? [paragraph(muted(t('aboutLogs'))), ...tables] : [],
  );
}
