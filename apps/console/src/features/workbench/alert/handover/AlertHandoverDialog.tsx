import { HandoverDialog } from '#services/handover/HandoverDialog';
import { inUtc } from '#services/handover/useReport';
import type { Schemas } from '@parapet/api-contract';
import { techniqueTitle } from '@parapet/domain/objects/techniques';
import { Modal } from '@parapet/ui/layers/Modal';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { useTranslation } from 'react-i18next';
import { useCitations } from './useCitations';

interface AlertHandoverDialogProps {
  alert: Schemas['Alert'];
  onClose: () => void;
}

export function AlertHandoverDialog({ alert, onClose }: AlertHandoverDialogProps) {
  const { t } = useTranslation(['workbench', 'common', 'queue', 'alert']);
  const { isLoading, evidence } = useCitations(alert);
  if (isLoading) {
    return (
      <Modal title={t('common:handover')} closeLabel={t('common:close')} onClose={onClose}>
        <Skeleton lines={8} label={t('common:loading')} />
      </Modal>
    );
  }

  const { id, name, score, level, severity, rule, graph, matchCount } = alert;
  const word = level ? t(`common:level.${level}`) : t(`common:verdict.${severity}`);
  const techniques = alert.techniques.map(techniqueTitle).join(', ');
  const { verdict, verdictReason = '', closedBy, closedAt } = alert;
  const judged: [string, string][] = [
    [t('verdict.label'), verdict ? t(`verdict.${verdict}`) : ''],
    [t('columns.reason'), verdictReason],
    [t('queue:closedBy'), closedBy && closedAt ? `${closedBy}, ${inUtc(closedAt)}` : ''],
  ];
  const credits: [string, string][] = rule
    ? [
        [t('alert:rule.title'), `${rule.title} (${rule.id})`],
        [t('alert:rule.authorOf'), rule.author ?? t('alert:rule.noAuthor')],
      ]
    : [];
  return (
    <HandoverDialog
      onClose={onClose}
      handover={{
        name: id,
        title: `${id}: ${name}`,
        facts: [
          [t('alert:summary'), alert.summary],
          [t('score'), `${score} ${word}`],
          [t('status.label'), t(`status.${alert.status}`)],
          ...judged.filter(([, value]) => value),
          [t('owner'), alert.owner?.name ?? t('unassigned')],
          [t('common:techniques.title'), techniques || t('common:techniques.none')],
        ],
        credits,
        period: matchCount ? `${inUtc(alert.firstSeen)} – ${inUtc(alert.lastSeen)}` : undefined,
        heading: t(graph.partial ? 'alert:handover.someObjects' : 'alert:handoverObjects'),
        findings: graph.nodes.map((object) => ({ object })),
        evidence,
        notes: {
          heading: t('alert:notes.title'),
          entries: alert.notes.map(({ author, createdAt, text }) => ({
            byline: `${author}, ${inUtc(createdAt)}`,
            text,
          })),
        },
      }}
    />
  );
}
