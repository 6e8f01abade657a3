import { ApiError } from '@parapet/api-contract';
import { findingOf, type Finding } from '@parapet/domain/handover/finding';
import { isSameObject, type Step } from '@parapet/domain/objects/trail';
import { Modal } from '@parapet/ui/layers/Modal';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { useQueries } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { useTrail } from '#services/drawer/useTrail';
import { Failure } from '#services/errors/Failure';
import { HandoverDialog } from './HandoverDialog';

const isNotFound = (error: unknown) => error instanceof ApiError && error.status === 404;

/** A step of which the platform has no summary goes by its id. */
function bareFinding({ kind, id }: Step, isUnseen: boolean): Finding {
  const object = { kind, id, name: id };
  const { indicator } = findingOf(object);
  if (isUnseen && indicator) return { indicator };
  return { object, indicator, record: isUnseen ? 'none' : 'unasked' };
}

export function TrailHandover({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(['handover', 'common']);
  const enabled = useHasExtension('search');
  const steps = useTrail().steps.filter(
    (step, index, all) => all.findIndex((other) => isSameObject(other, step)) === index,
  );
  const summaries = useQueries({
    queries: steps.map(({ kind, id }) =>
      api.queryOptions('post', '/ui/ext/v1/objects/summary', { body: { kind, id } }, { enabled }),
    ),
  });
  const failed = summaries.filter(({ data, error }) => !data && error && !isNotFound(error));

  if (failed.length > 0 || summaries.some(({ isLoading }) => isLoading)) {
    const retry = () => failed.forEach(({ refetch }) => void refetch());
    return (
      <Modal title={t('common:handover')} closeLabel={t('common:close')} onClose={onClose}>
        {failed[0] ? (
          <Failure error={failed[0].error} onRetry={retry} />
        ) : (
          <Skeleton lines={8} label={t('common:loading')} />
        )}
      </Modal>
    );
  }

  const findings = steps.map((step, index) => {
    const object = summaries[index]?.data?.object;
    return object ? { object } : bareFinding(step, enabled);
  });
  const [first] = findings;
  const title = t('trail.title', { name: first?.object?.name ?? first?.indicator?.value });
  return (
    <HandoverDialog
      handover={{
        name: 'trail',
        subject: `${steps[0]?.kind}:${steps[0]?.id}`,
        title,
        heading: t('trail.heading'),
        findings,
      }}
      onClose={onClose}
    />
  );
}
