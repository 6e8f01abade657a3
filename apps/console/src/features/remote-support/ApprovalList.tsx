import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { invalidate } from '#services/api/query-client';
import { PagedTable } from '#services/lists/PagedTable';
import { PAGE_SIZE, useUrlState } from '#services/lists/useUrlState';
import { Ago } from '#services/time/Ago';
import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import { toast, toastError } from '#services/overlays/toasts';
import type { Schemas } from '@parapet/api-contract';
import { Badge } from '@parapet/ui/content/Badge';
import { Button } from '@parapet/ui/controls/Button';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Inline } from '@parapet/ui/layout/Inline';
import { Notice } from '@parapet/ui/states/Notice';
import { Headset } from 'lucide-react';
import { useTranslation } from 'react-i18next';

type Request = Schemas['SupportRequest'];

const TONES = {
  pending: 'medium',
  approved: 'low',
  denied: 'neutral',
  revoked: 'neutral',
  expired: 'neutral',
} as const;
const NEXT_STEPS: Partial<Record<Request['status'], Schemas['SupportDecision']['status'][]>> = {
  pending: ['approved', 'denied'],
  approved: ['revoked'],
};
/** Approvals run out, and new requests arrive, while the page is open. */
const REFRESH_MS = 60_000;

export function ApprovalList() {
  const { t } = useTranslation('remote');
  const format = useFormat();
  const { offset } = useUrlState();
  const isOff = api.useQuery('get', '/ui/ext/v1/remote-support').data?.access === false;
  const requests = api.useQuery(
    'get',
    '/ui/ext/v1/remote-support/requests',
    { params: { query: { offset, limit: PAGE_SIZE } } },
    { staleTime: 0, refetchInterval: REFRESH_MS },
  );
  const decide = api.useMutation('post', '/ui/ext/v1/remote-support/requests/{id}', {
    onError: (error) => toastError(error),
    onSuccess: (_answer, { body }) => toast('success', t(`decided.${body.status}`)),
    // After a failure too: a colleague may have decided first.
    onSettled: () => invalidate('/ui/ext/v1/remote-support/requests'),
  });

  const actions = ({ id, status }: Request) => (
    <Inline wrap={false}>
      {NEXT_STEPS[status]?.map((next) => (
        <Button
          key={next}
          size="small"
          disabled={decide.isPending || (isOff && next === 'approved')}
          onClick={() => decide.mutate({ params: { path: { id } }, body: { status: next } })}
        >
          {t(`decide.${next}`)}
        </Button>
      )) ?? DASH}
    </Inline>
  );
  const duration = ({ status, endsAt, hours }: Request) =>
    status === 'approved' && endsAt
      ? t('until', { time: `${format.day(endsAt)} ${format.time(endsAt)}` })
      : t('hours', { hours });

  return (
    <Loaded query={requests}>
      {(page) => (
        <>
          {isOff && (
            <Notice banner tone="info">
              {t('isOff')}
            </Notice>
          )}
          <PagedTable
            label={t('approvals')}
            page={page}
            rowKey={({ id }) => id}
            empty={
              <EmptyState icon={Headset} title={t('none')}>
                {t('noneHint')}
              </EmptyState>
            }
            columns={[
              {
                id: 'engineer',
                header: t('engineer'),
                width: '14%',
                cell: ({ engineer }) => engineer,
              },
              {
                id: 'reason',
                header: t('reason'),
                wrap: true,
                cell: ({ reason }) => reason ?? DASH,
              },
              {
                id: 'asked',
                header: t('asked'),
                width: 104,
                cell: (row) => <Ago time={row.requestedAt} />,
              },
              { id: 'duration', header: t('duration'), width: 120, wrap: true, cell: duration },
              {
                id: 'status',
                header: t('status.label'),
                width: 110,
                cell: ({ status }) => <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>,
              },
              { id: 'action', header: t('action'), width: 196, cell: actions },
            ]}
          />
        </>
      )}
    </Loaded>
  );
}
