import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { describeRefusal } from '#services/errors/causes';
import { traceLine } from '#services/errors/describe-error';
import { FormDialog } from '#services/forms/FormDialog';
import { outsideLinks } from '#routes/links';
import { valibotResolver } from '@hookform/resolvers/valibot';
import type { Schemas } from '@parapet/api-contract';
import { Notice } from '@parapet/ui/states/Notice';
import { useForm } from 'react-hook-form';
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
  const send = api.useMutation('post', '/public/uic/v3/notifications/supportForm');

  return (
    <FormDialog
      title={t('title')}
      width={640}
      onClose={() => close(form.getValues())}
      form={form}
      saveLabel={t('send')}
      onSave={(body) => send.mutateAsync({ body })}
      onSaved={close}
      savedMessage={t('sent')}
      renderFailure={(error) => (
        <Notice tone="error" title={describeRefusal(error) ?? t('common:error.common')}>
          {traceLine(error)}
        </Notice>
      )}
    >
      <p>
        {t('intro')}{' '}
        <a href={outsideLinks.contactSupport()} target="_blank" rel="noreferrer">
          {t('portal')}
        </a>
      </p>
      <SupportFields />
    </FormDialog>
  );
}
