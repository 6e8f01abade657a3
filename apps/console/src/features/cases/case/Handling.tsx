import { useHasExtension } from '#services/account/account';
import { useMayEditCases } from '#services/cases/ask-for-case';
import { useFormat } from '#services/time/useFormat';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Stack } from '@parapet/ui/layout/Stack';
import { Notice } from '@parapet/ui/states/Notice';
import { CheckCheck } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Case } from '../case-data';
import { CloseAlertsDialog } from './CloseAlertsDialog';
import { StatusAndOwner } from './StatusAndOwner';

/** The case's status and owner, and what was left undone when it was closed. */
export function Handling({ held }: { held: Case }) {
  const { t } = useTranslation(['cases', 'toCase']);
  const format = useFormat();
  const { status, owner, closedAt, closedBy, openAlertCount, openTaskCount } = held;
  const mayEdit = useMayEditCases();
  const mayClose = useHasExtension('triage') && mayEdit;
  const [isClosing, setClosing] = useState(false);
  const undone = [
    openAlertCount > 0 && t('undone.alerts', { count: openAlertCount }),
    openTaskCount > 0 && t('undone.tasks', { count: openTaskCount }),
    held.conclusions.length === 0 && t('undone.conclusion'),
  ].filter(Boolean);
  const facts = [
    { label: t('status'), value: t(`toCase:status.${status}`) },
    { label: t('owner'), value: owner?.name ?? t('unassigned') },
  ];
  return (
    <Card title={t('handling')}>
      <Stack gap={12}>
        {mayEdit ? <StatusAndOwner held={held} /> : <DescriptionList items={facts} />}
        {closedBy && (
          <Muted small>{t('closedBy', { name: closedBy, time: format.dateTime(closedAt) })}</Muted>
        )}
        {status === 'closed' && undone.length > 0 && (
          <Notice tone="warning">{undone.join(' ')}</Notice>
        )}
        {mayClose && openAlertCount > 0 && (
          <Button icon={CheckCheck} onClick={() => setClosing(true)}>
            {t('closing.title', { count: openAlertCount })}
          </Button>
        )}
      </Stack>
      {isClosing && <CloseAlertsDialog held={held} onClose={() => setClosing(false)} />}
    </Card>
  );
}
