import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { traceLine } from '#services/errors/describe-error';
import { toast } from '#services/overlays/toasts';
import { outsideLinks } from '#routes/links';
import { valibotResolver } from '@hookform/resolvers/valibot';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { Notice } from '@parapet/ui/states/Notice';
import { Stack } from '@parapet/ui/layout/Stack';
import { useId } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { useOverlays } from '../overlay-state';
import { supportCase } from './support-case';
import { SupportFields } from './SupportFields';

type SupportCase = Schemas['SupportCase'];

// A slip on Escape must not cost a long description.
const useDraft = create<{ draft?: SupportCase }>(() => ({}));

function close(draft?: SupportCase) {
  useDraft.setState({ draft });
  useOverlays.setState({ support: false });
}

export function SupportDialog() {
  const { t } = useTranslation(['support', 'common']);
  const formId = useId();
  const { displayName = '', email = '' } = useAuth().accountProfile ?? {};
  const form = useForm<SupportCase>({
    resolver: valibotResolver(supportCase),
    defaultValues: useDraft().draft ?? {
      name: displayName,
      email,
      phoneNumber: '',
      memo: '',
      contactMethod: 'Phone',
    },
  });
  const send = api.useMutation('post', '/public/uic/v3/notifications/supportForm', {
    onSuccess() {
      toast('success', t('sent'));
      close();
    },
  });
  const cancel = () => close(form.getValues());

  const footer = (
    <>
      <Button onClick={cancel}>{t('common:cancel')}</Button>
      <Button type="submit" form={formId} variant="primary" busy={send.isPending}>
        {t('send')}
      </Button>
    </>
  );
  return (
    <Modal
      title={t('title')}
      width={640}
      closeLabel={t('common:close')}
      onClose={cancel}
      footer={footer}
    >
      <form id={formId} noValidate onSubmit={form.handleSubmit((body) => send.mutate({ body }))}>
        <Stack gap={14}>
          <p>
            {t('intro')}{' '}
            <a href={outsideLinks.contactSupport()} target="_blank" rel="noreferrer">
              {t('portal')}
            </a>
          </p>
          <FormProvider {...form}>
            <SupportFields />
          </FormProvider>
          {send.isError && (
            <Notice tone="error" title={t('common:error.common')}>
              {traceLine(send.error)}
            </Notice>
          )}
        </Stack>
      </form>
    </Modal>
  );
}
