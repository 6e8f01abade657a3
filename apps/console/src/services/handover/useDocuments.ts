import { toCsv } from '@parapet/domain/handover/csv';
import { findingOf, type Finding } from '@parapet/domain/handover/finding';
import { toMarkdown, type NoteLine } from '@parapet/domain/handover/note';
import { toStix } from '@parapet/domain/handover/stix';
import { unpackProcessId } from '@parapet/domain/objects/object-ids';
import { useTranslation } from 'react-i18next';
import { v4 as newId } from 'uuid';
import { exportedTime } from '#services/sharing/download';
import { usePeriod } from '#services/period/period';
import { now } from '#services/time/clock';
import { useShareLink } from '#services/sharing/useShareLink';
import type { Handover } from './handover';

const COLUMNS = [
  'kind',
  'indicator',
  'name',
  'id',
  'seen',
  'verdict',
  'lastSeen',
  'alerts',
] as const;

// In UTC, since the reader may be in another time zone.
export const inUtc = (millis: number) =>
  `${exportedTime(millis)?.slice(0, 16).replace('T', ' ')} UTC`;

/** Writes a handover in each of its formats, in the user's language. */
export function useDocuments(
  { title, facts = [], credits = [], period, heading, findings: given, evidence, notes }: Handover,
  comment: string,
) {
  const { t } = useTranslation(['handover', 'common']);
  const { from, to } = usePeriod();
  const link = useShareLink();
  const findings = given.map((finding) =>
    finding.indicator || !finding.object ? finding : { ...finding, ...findingOf(finding.object) },
  );

  const kindOf = ({ object, indicator }: Finding) =>
    indicator ? t(`common:indicator.${indicator.type}`) : object && t(`common:kind.${object.kind}`);
  const verdictOf = ({ object }: Finding) =>
    object?.verdict && t(`common:verdict.${object.verdict}`);

  function noteLine(finding: Finding): NoteLine {
    const { object, indicator, record } = finding;
    // Processes often share a name.
    const process = object?.kind === 'process' ? unpackProcessId(object.id) : undefined;
    const remarks =
      object && record !== 'none'
        ? [
            object.verdict && object.verdict !== 'unknown' && verdictOf(finding),
            object.lastSeen && t('note.lastSeen', { time: inUtc(object.lastSeen) }),
            object.alertCount && t('note.alerts', { count: object.alertCount }),
          ]
        : [t('note.unseen')];
    return {
      label: kindOf(finding) ?? '',
      indicator: indicator?.value,
      name: object?.name,
      remarks: [process && t('note.pid', { pid: process.pid }), ...remarks].filter(
        (remark) => typeof remark === 'string',
      ),
    };
  }

  function csvRow(finding: Finding) {
    const { object, indicator, record } = finding;
    return [
      kindOf(finding),
      indicator?.value,
      object?.name,
      object?.id,
      record === 'unasked' ? undefined : t(object && !record ? 'common:yes' : 'common:no'),
      verdictOf(finding),
      exportedTime(object?.lastSeen),
      object?.alertCount,
    ];
  }

  return {
    link,
    note: (mostLines = Infinity) =>
      toMarkdown({
        title,
        comment,
        facts: [
          ...credits,
          ...facts,
          [t('note.period'), period ?? `${inUtc(from * 1000)} – ${inUtc(to * 1000)}`],
        ],
        link: { label: t('note.link'), url: link() },
        heading,
        lines: findings.slice(0, mostLines).map(noteLine),
        evidence,
        notes,
      }),
    csv: () => toCsv([COLUMNS.map((column) => t(`column.${column}`)), ...findings.map(csvRow)]),
    stix: () =>
      JSON.stringify(
        toStix({ title, comment, credits, notes, findings, link: link(), createdAt: now(), newId }),
        null,
        2,
      ),
  };
}
