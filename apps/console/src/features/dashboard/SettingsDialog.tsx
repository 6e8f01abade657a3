import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { queryClient } from '#services/api/query-client';
import { toast, toastError } from '#services/overlays/toasts';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { Notice } from '@parapet/ui/states/Notice';
import { Stack } from '@parapet/ui/layout/Stack';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CreditFields, SourceFields } from './SettingsFields';

interface SettingsDialogProps {
  /** The query parameter that opens it. */
  name: 'creditsettings' | 'configData';
  onClose: () => void;
}

export function SettingsDialog({ name, onClose }: SettingsDialogProps) {
  const { t } = useTranslation(['dashboard', 'common']);
  const mayChange = useAuth().rights.rigen?.setting === 1;
  const settings = api.useQuery('get', '/ui/ext/v1/risk-settings');
  const [change, setChange] = useState<Schemas['RiskSettingsChange']>();
  const save = api.useMutation('patch', '/ui/ext/v1/risk-settings', {
    onError: (error) => toastError(error),
    async onSuccess() {
      // Scores, credits, banners and the account's licence all follow from these settings.
      await queryClient.invalidateQueries();
      toast('success', t(`${name}.saved`));
      onClose();
    },
  });
  const Fields = name === 'configData' ? SourceFields : CreditFields;

  return (
    <Modal
      title={t(`${name}.title`)}
      width={560}
      onClose={onClose}
      closeLabel={t('common:close')}
      footer={
        mayChange && (
          <>
            <Button onClick={onClose}>{t('common:cancel')}</Button>
            <Button
              variant="primary"
              busy={save.isPending}
              disabled={!change || change.sources?.length === 0}
              onClick={() => change && save.mutate({ body: change })}
            >
              {t('common:save')}
            </Button>
          </>
        )
      }
    >
      <Loaded query={settings}>
        {(saved) => (
          <Stack gap={14}>
            <p>{t(`${name}.intro`)}</p>
            <Fields saved={saved} change={change} onChange={setChange} disabled={!mayChange} />
            {!mayChange && <Notice tone="info">{t('common:error.forbidden')}</Notice>}
          </Stack>
        )}
      </Loaded>
    </Modal>
  );
}
