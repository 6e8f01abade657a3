import { client } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { retryHeaders } from '#services/api/retry-keys';
import { useIsMounted } from '#services/api/useIsMounted';
import { useWrite } from '#services/api/useWrite';
import { toast } from '#services/overlays/toasts';
import { useCoverage } from '#services/coverage/useCoverage';
import { ApiError } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Modal } from '@parapet/ui/layers/Modal';
import { Notice } from '@parapet/ui/states/Notice';
import { ProgressBar } from '@parapet/ui/states/ProgressBar';
import { Stack } from '@parapet/ui/layout/Stack';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { reasonFor } from '../reason';
import styles from '../sources.module.css';
import type { Source } from './source';
import { useCitingCases } from './useCitingCases';

const MOST_NAMED = 5;

async function remove(id: string) {
  try {
    await client.DELETE('/ui/ext/v1/sources/{id}', {
      params: { path: { id } },
      headers: retryHeaders(),
    });
  } catch (error) {
    // A colleague was first, or an earlier answer was lost.
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
}

interface RemoveDialogProps {
  sources: Source[];
  onRemoved: (id: string) => void;
  onClose: () => void;
}

/** Asks, then removes one source after another. Closing it stops after the current one. */
export function RemoveDialog({ sources, onRemoved, onClose }: RemoveDialogProps) {
  const { t } = useTranslation(['sources', 'common']);
  const isImporting = useCoverage().data?.importing !== undefined;
  const [done, setDone] = useState(0);
  const isOpen = useIsMounted();
  const count = sources.length;
  const citing = useCitingCases(sources);

  const removal = useWrite({
    async send() {
      let removed = done;
      for (const { id } of sources.slice(done)) {
        if (!isOpen()) return toast('warning', t('remove.stopped', { removed, total: count }));
        await remove(id);
        setDone(++removed);
        onRemoved(id);
      }
      toast('success', t('remove.done', { count }));
      if (isOpen()) onClose();
    },
    onError: (error) => !isOpen() && toast('error', t('remove.failed'), reasonFor(error)),
    onSettled: () => void invalidate('/ui/ext/v1/sources', '/ui/ext/v1/coverage'),
  });
  const mustWait = isImporting && !removal.isPending;
  const events = sources.reduce((sum, { records }) => sum + records, 0);

  return (
    <Modal
      title={t('remove.title', { count })}
      width={640}
      onClose={onClose}
      closeLabel={t('common:close')}
      footer={
        <>
          <Button data-autofocus onClick={onClose}>
            {t('common:cancel')}
          </Button>
          <Button
            variant="danger"
            busy={removal.isPending || citing.isAsking}
            disabled={mustWait}
            onClick={() => removal.mutate()}
          >
            {t('remove.confirm')}
          </Button>
        </>
      }
    >
      <Stack>
        <ul className={styles.paths}>
          {sources.slice(0, MOST_NAMED).map(({ id, path }) => (
            <li key={id} className={styles.folder} title={path}>
              <bdi>{path}</bdi>
            </li>
          ))}
          {count > MOST_NAMED && <li>{t('more', { number: count - MOST_NAMED })}</li>}
        </ul>
        <DescriptionList
          items={[
            {
              label: t('remove.goes'),
              value: events > 0 ? t('remove.whatGoes', { events }) : t('remove.noEvents'),
            },
            { label: t('remove.stays'), value: t('remove.whatStays') },
          ]}
        />
        {citing.warning}
        {count > 1 && !removal.isIdle && (
          <ProgressBar label={t('remove.progress')} value={done} max={count} />
        )}
        {mustWait && <Notice tone="warning">{t('remove.wait')}</Notice>}
        {removal.error && (
          <Notice tone="error" title={t('remove.failed')}>
            {done > 0 && `${t('remove.stopped', { removed: done, total: count })} `}
            {reasonFor(removal.error)}
          </Notice>
        )}
      </Stack>
    </Modal>
  );
}
