import { useAuth, useHasExtension, useMayOptIn, useMenu } from '#services/account/account';
import { api } from '#services/api/client';
import { traceLine } from '#services/errors/describe-error';
import { finishOptIn, useOptInRequests } from '#services/overlays/pre-release';
import { readStored } from '#services/storage/storage';
import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { Notice } from '@parapet/ui/states/Notice';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { Stack } from '@parapet/ui/layout/Stack';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PreReleaseFacts, PreReleaseTerms } from './PreReleaseParts';
import styles from './prompts.module.css';
import { useOptIn } from './useOptIn';

function OptInDialog({ featureKey: key }: { featureKey: string }) {
  const { t, i18n } = useTranslation(['prompts', 'common']);
  const hasTerms = useHasExtension('pre-release');
  const { advancedFunction } = useAuth().consoleSettings;
  const listed = useMenu().preRelease?.find(({ preReleaseKey }) => preReleaseKey === key);
  const request = {
    params: { path: { key }, query: { lang: readStored('language') ?? i18n.language } },
  };
  const info = api.useQuery('get', '/ui/uic/v3/previewFramework/{key}', request, { staleTime: 0 });
  const terms = api.useQuery('get', '/ui/ext/v1/previewFramework/{key}/terms', request, {
    staleTime: 0,
    enabled: hasTerms,
  });
  const [isRead, setRead] = useState(false);

  const record = info.isError ? undefined : info.data;
  const name = record?.feature ?? listed?.feature ?? key;
  const isGenAi = (record?.disclaimer ?? listed?.disclaimer) === 'genAI';
  const optIn = useOptIn(key, name, isGenAi);
  const isLoading = info.isFetching || terms.isFetching;
  const isOn = record?.optIn && (!isGenAi || advancedFunction);
  const isBarred = !useMayOptIn() || (record?.showBtn ?? listed?.showBtn) === false;
  const isOffered = record !== undefined && !isLoading && !terms.isError && !isOn && !isBarred;
  const isUnread = isGenAi && !isRead;

  const cancel = () => optIn.isPending || finishOptIn(key, 'cancel');
  const retry = (
    <Button
      size="small"
      onClick={() => [info, terms].forEach((query) => query.isError && void query.refetch())}
    >
      {t('common:retry')}
    </Button>
  );

  return (
    <Modal
      title={t('preRelease.title', { name })}
      width={672}
      onClose={cancel}
      closeLabel={t('common:close')}
      footer={
        <>
          <span className={styles.footnote}>{isOffered && isUnread && t('readToEnd')}</span>
          <Button disabled={optIn.isPending} onClick={cancel}>
            {t('common:cancel')}
          </Button>
          <Button
            variant="primary"
            disabled={!isOffered || isUnread}
            busy={optIn.isPending}
            onClick={() => optIn.mutate()}
          >
            {t('preRelease.optIn')}
          </Button>
        </>
      }
    >
      {isLoading ? (
        <Skeleton lines={8} label={t('common:loading')} />
      ) : (
        <Stack gap={14}>
          {info.isError && (
            <Notice tone="warning" title={t('preRelease.noRecord')} actions={retry}>
              {traceLine(info.error)}
            </Notice>
          )}
          {isOn && !optIn.isPending && <Notice tone="success">{t('preRelease.already')}</Notice>}
          {isBarred && !isOn && <Notice tone="info">{t('common:error.forbidden')}</Notice>}
          <PreReleaseFacts record={record} />
          {terms.isError ? (
            <Notice tone="error" title={t('common:error.common')} actions={!info.isError && retry}>
              {t('preRelease.errorCode', { key })}
              <br />
              {traceLine(terms.error)}
            </Notice>
          ) : (
            <PreReleaseTerms
              html={terms.data?.html}
              onRead={isGenAi ? () => setRead(true) : undefined}
            />
          )}
        </Stack>
      )}
    </Modal>
  );
}

export function PreReleaseDialog() {
  const [key] = useOptInRequests().keys;
  return key !== undefined && <OptInDialog key={key} featureKey={key} />;
}
