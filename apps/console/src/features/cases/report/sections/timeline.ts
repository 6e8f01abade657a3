import type { Schemas } from '@parapet/api-contract';
import { dotted, type Block, type Cell } from '@parapet/domain/handover/document';
import { badge, cite, exact, moment, muted, paragraph, section, strong, table } from './wording';
import type { Wording } from './wording';

type CaseLine = Schemas['CaseLine'];

/** Why a line cites no record. */
export const uncited = ({ t }: Wording, { entry, missing }: CaseLine) =>
  entry ? t('line.entry', { author: entry.author }) : t(missing ? 'line.missing' : 'line.noRecord');

/** Matches that have no line are told of where their alert ends. */
export const omissionsOf = ({ t }: Wording, line: CaseLine) =>
  line.alerts.flatMap(({ omitted, id }) =>
    omitted ? t('line.omitted', { count: omitted, id }) : [],
  );

function row(wording: Wording, line: CaseLine): Cell[] {
  const { t, records } = wording;
  const record = records.get(line.id);
  const what: Cell = [
    [record ? strong(line.description) : line.description],
    ...(record?.commandLine ? [[{ as: 'code' as const, text: record.commandLine }]] : []),
    ...(record
      ? [
          dotted(
            record.host && exact(record.host),
            record.user && muted(record.user),
            muted(record.log),
          ),
        ]
      : []),
    ...(record ? [] : [[muted(uncited(wording, line))]]),
    ...line.alerts.map((alert) => [badge(t, alert), ` ${alert.name}`]),
    ...line.pins.map(({ author, comment }) => [
      strong(t('line.pinned', { author })),
      comment && ` ${comment}`,
    ]),
    ...omissionsOf(wording, line).map((text) => [strong(text)]),
  ];
  return [[[exact(moment(line.time))]], what, [record ? [cite(record)] : []]];
}

export function timeline(wording: Wording): Block[] {
  const { t, report } = wording;
  const columns: [string, number][] = [
    [t('column.time'), 12],
    [t('column.event'), 79],
    [t('column.record'), 9],
  ];
  const rows = report.lines.map((line) => row(wording, line));
  const count = report.omittedEvents;
  return section(t('heading.timeline'), [
    ...(count > 0 ? [{ is: 'warning' as const, line: [t('gap.omitted', { count })] }] : []),
    ...(rows.length > 0 ? table(columns, rows, true) : [paragraph(muted(t('noLines')))]),
  ]);
}

export function appendix({ t, report, records, files }: Wording): Block[] {
  const sources = new Map(report.coverage.sources.map((source) => [source.id, source]));
  const fileBlocks = [...files.values()].map(({ label, sourceId, path, sha256 }): Block => {
    const { format, records: count } = sources.get(sourceId) ?? {};
    return {
      is: 'record',
      anchor: label,
      title: [strong(label), ' ', exact(path)],
      places: [
        dotted(format && muted(format), count !== undefined && muted(t('records', { count }))),
        sha256 ? [muted('SHA-256 '), exact(sha256)] : [t('noHash')],
      ].filter((line) => line.length > 0),
    };
  });
  const recordBlocks = [...records.values()].map(
    ({ label, timestamp, log, host, origins, raw }): Block => {
      const places = origins.map(({ sourceId, path, record }) => {
        const file = files.get(sourceId);
        const name = path.split(/[\\/]/).at(-1) ?? path;
        return dotted(file && cite(file), exact(name), t('recordNumber', { record }));
      });
      return {
        is: 'record',
        anchor: label,
        title: dotted(strong(label), exact(timestamp), host && exact(host), log),
        places: [
          ...(places.length > 0 ? places : [[muted(t('noFile'))]]),
          ...(raw === undefined ? [[strong(t('noRaw'))]] : []),
        ],
        text: raw,
      };
    },
  );
  if (recordBlocks.length === 0) return [];
  return [
    { is: 'heading', level: 2, text: t('heading.files'), startsPage: true },
    paragraph(muted(t(fileBlocks.length > 0 ? 'aboutFiles' : 'noFile'))),
    ...fileBlocks,
    ...section(t('heading.records'), [paragraph(muted(t('aboutRecords'))), ...recordBlocks]),
  ];
}
