import { useAuth, useMayOptIn, useMenu } from '#services/account/account';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { requestOptIn } from '#services/overlays/pre-release';
import { DASH } from '#services/time/formats';
import { toast, toastError } from '#services/overlays/toasts';
import type { Schemas } from '@parapet/api-contract';
import { Badge } from '@parapet/ui/content/Badge';
import { Button } from '@parapet/ui/controls/Button';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { Table } from '@parapet/ui/table/Table';
import { useQueries } from '@tanstack/react-query';
import { FlaskConical } from 'lucide-react';
import { useTranslation } from 'react-i18next';

const TONES = { on: 'low', off: 'neutral', unfinished: 'medium' } as const;

export function PreReleaseList() {
  const { t, i18n } = useTranslation('prompts');
  const { advancedFunction } = useAuth().consoleSettings;
  const mayOptIn = useMayOptIn();
  const listed = useMenu().preRelease ?? [];
  // The menu's records are in one language only.
  const translated = useQueries({
    queries: listed.map(({ preReleaseKey: key }) =>
      api.queryOptions('get', '/ui/uic/v3/previewFramework/{key}', {
        params: { path: { key }, query: { lang: i18n.language } },
      }),
    ),
  });
  const optOut = api.useMutation('post', '/ui/uic/v3/previewFramework/{key}', {
    onError: (error) => toastError(error),
    async onSuccess() {
      await invalidate('/ui/uic/v3/menu', '/ui/uic/v3/previewFramework/{key}');
      toast('success', t('list.optedOut'));
    },
  });
  const statusOf = ({ optIn, disclaimer }: Schemas['PreRelease']) =>
    !optIn ? 'off' : disclaimer === 'genAI' && !advancedFunction ? 'unfinished' : 'on';

  // One button that changes its job, so that the focus has somewhere to return to.
  function actions(record: Schemas['PreRelease']) {
    const { preReleaseKey: key, showBtn } = record;
    const leave = () => optOut.mutate({ params: { path: { key } }, body: { optIn: false } });
    const status = statusOf(record);
    if (showBtn === false || !mayOptIn) return DASH;
    return (
      <Inline gap={4}>
        <Button size="small" onClick={status === 'on' ? leave : () => requestOptIn(key)}>
          {t(status === 'on' ? 'list.optOut' : 'preRelease.optIn')}
        </Button>
        {status === 'unfinished' && (
          <Button size="small" onClick={leave}>
            {t('list.optOut')}
          </Button>
        )}
      </Inline>
    );
  }

  return (
    <Table
      label={t('list.title')}
      rows={listed.map((record, index) => ({
        ...record,
        ...translated[index]?.data,
        optIn: record.optIn,
      }))}
      rowKey={({ preReleaseKey }) => preReleaseKey}
      empty={
        <EmptyState icon={FlaskConical} title={t('list.none')}>
          {t('list.noneHint')}
        </EmptyState>
      }
      columns={[
        {
          id: 'feature',
          header: t('list.feature'),
          width: '20%',
          wrap: true,
          cell: (row) => row.feature ?? row.preReleaseKey,
        },
        {
          id: 'description',
          header: t('preRelease.description'),
          wrap: true,
          cell: (row) => <Muted>{row.description ?? DASH}</Muted>,
        },
        {
          id: 'credits',
          header: t('preRelease.credits'),
          width: '19%',
          wrap: true,
          cell: ({ creditAllocation }) =>
            creditAllocation ? t(`allocation.${creditAllocation}`) : DASH,
        },
        {
          id: 'status',
          header: t('list.status'),
          width: 104,
          cell: (row) => <Badge tone={TONES[statusOf(row)]}>{t(`list.${statusOf(row)}`)}</Badge>,
        },
        { id: 'action', header: t('list.action'), width: 128, cell: actions },
      ]}
    />
  );
}
