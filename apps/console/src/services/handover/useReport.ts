import { findingOf, stateOf, type Finding } from '@parapet/domain/handover/finding';
import type { FindingLine, Report } from '@parapet/domain/handover/report';
import { isRange } from '@parapet/domain/indicators/indicator';
import { unpackProcessId } from '@parapet/domain/objects/object-ids';
import { useTranslation } from 'react-i18next';
import { usePeriod } from '#services/period/period';
import { exportedTime } from '#services/sharing/download';
import { useShareLink } from '#services/sharing/useShareLink';
import type { Handover } from './handover';

// In UTC, since the reader may be in another time zone.
export const inUtc = (millis: number) =>
  `${exportedTime(millis)?.slice(0, 16).replace('T', ' ')} UTC`;

/** Puts a handover into words, once for all its formats. It may stop after some lines. */
export function useReport(handover: Handover, comment: string) {
  const { t } = useTranslation(['handover', 'common']);
  const { from, to } = usePeriod();
  const link = useShareLink();
  const { title, facts = [], credits = [], period, heading, findings, evidence, notes } = handover;

  function names({ items, total }: { items: { name: string }[]; total: number }) {
    const listed = items.map(({ name }) => name).join(', ');
    return total > items.length ? t('note.more', { listed, more: total - items.length }) : listed;
  }

  /** Processes share names, and messages subjects. */
  function identityOf({ object }: Finding) {
    if (object?.kind === 'email') return [t('note.messageId', { id: object.id })];
    const process = object?.kind === 'process' && unpackProcessId(object.id);
    if (!process) return [];
    const host = findings.find(({ object: other }) => other?.id === process.xdrDeviceId)?.object;
    return [t(host ? 'note.pidOn' : 'note.pid', { pid: process.pid, host: host?.name })];
  }

  function sightingOf(finding: Finding) {
    const { site, addresses, hosts, seenAs, skipped } = finding;
    const state = stateOf(finding);
    if (state === 'unchecked') return [t('note.unchecked'), skipped?.cause];
    const seen = state === 'seen' ? finding.object : site;
    return [
      state === 'unseen' && (site ? t('note.site', { name: site.name }) : t('note.unseen')),
      seenAs && t('note.subdomain'),
      addresses?.total && t('note.addresses', { names: names(addresses) }),
      seen?.verdict && seen.verdict !== 'unknown' && t(`common:verdict.${seen.verdict}`),
      seen?.lastSeen && t('note.lastSeen', { time: inUtc(seen.lastSeen) }),
      seen?.alertCount && t('note.alerts', { count: seen.alertCount }),
      hosts?.total && t('note.hosts', { names: names(hosts) }),
    ];
  }

  function lineOf(given: Finding): FindingLine {
    const finding =
      given.indicator || !given.object ? given : { ...given, ...findingOf(given.object) };
    const { object, indicator, addresses, skipped } = finding;
    const type = indicator && (isRange(indicator) ? 'range' : indicator.type);
    const kind = object ? t(`common:kind.${object.kind}`) : t('note.text');
    return {
      finding,
      label: type ? t(`common:indicator.${type}`) : kind,
      indicator: indicator?.value,
      name: addresses ? undefined : (object?.name ?? skipped?.text),
      remarks: [...identityOf(finding), ...sightingOf(finding)].filter(
        (remark) => typeof remark === 'string',
      ),
    };
  }

  return (mostLines = Infinity): Report => ({
    title,
    comment,
    facts: [...credits, ...facts],
    period: [t('note.period'), period ?? `${inUtc(from * 1000)} – ${inUtc(to * 1000)}`],
    link: { label: t('note.link'), url: link() },
    heading,
    lines: findings.slice(0, mostLines).map(lineOf),
    evidence,
    notes,
  });
}
