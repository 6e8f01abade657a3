import { toCsv, type CsvCell } from '@parapet/domain/handover/csv';
import { stateOf } from '@parapet/domain/handover/finding';
import { toMarkdown } from '@parapet/domain/handover/note';
import { eventDetails, type FindingLine, type Report } from '@parapet/domain/handover/report';
import { toStix } from '@parapet/domain/handover/stix';
import { useTranslation } from 'react-i18next';
import { v4 as newId } from 'uuid';
import { exportedTime } from '#services/sharing/download';
import { now } from '#services/time/clock';
import type { Handover } from './handover';
import { useReport } from './useReport';

const COLUMNS = [
  'kind',
  'indicator',
  'name',
  'id',
  'seen',
  'verdict',
  'lastSeen',
  'alerts',
  'hosts',
  'remarks',
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], CsvCell>>;

/** Writes a handover in each of its formats, in the user's language. */
export function useDocuments(handover: Handover, comment: string) {
  const { t } = useTranslation(['handover', 'common']);
  const report = useReport(handover, comment);

  function findingRow({ finding, label, indicator, name, remarks }: FindingLine): Row {
    const { object, hosts, addresses } = finding;
    const state = stateOf(finding);
    return {
      kind: label,
      indicator,
      name,
      // A range is no one object. A file with no hash goes by a path that the preview does not show.
      id: addresses || (object?.kind === 'file' && !indicator) ? undefined : object?.id,
      seen: state === 'unchecked' ? undefined : t(state === 'seen' ? 'common:yes' : 'common:no'),
      verdict: object?.verdict && t(`common:verdict.${object.verdict}`),
      lastSeen: exportedTime(object?.lastSeen),
      alerts: object?.alertCount,
      hosts: object && hosts?.items.map((host) => host.name).join(', '),
      remarks: remarks.join(' · '),
    };
  }

  /** The findings come first, so that a list of indicators stays a plain table. */
  const rowsOf = ({ lines, facts, notes, evidence, comment: said }: Report): Row[] => [
    ...lines.map(findingRow),
    ...(said.trim() ? [{ kind: t('comment'), remarks: said.trim() }] : []),
    ...facts.map(([kind, remarks]) => ({ kind, remarks })),
    ...(notes?.entries ?? []).map(({ byline, text }) => ({
      kind: notes?.heading,
      name: byline,
      remarks: text,
    })),
    ...(evidence?.remarks ?? []).map((remarks) => ({ kind: evidence?.heading, remarks })),
    ...(evidence?.events ?? []).map((event) => ({
      kind: evidence?.heading,
      name: event.log,
      lastSeen: event.time,
      remarks: [event.description, ...eventDetails(event)].join('\n'),
    })),
  ];

  return {
    link: () => report(0).link.url,
    note: (mostLines?: number) => toMarkdown(report(mostLines)),
    csv: () =>
      toCsv([
        COLUMNS.map((column) => t(`column.${column}`)),
        ...rowsOf(report()).map((row) => COLUMNS.map((column) => row[column])),
      ]),
    stix: () => JSON.stringify(toStix(report(), { createdAt: now(), newId }), null, 2),
  };
}
