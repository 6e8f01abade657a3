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
import { useOverlays } from '../overlay-state';
import { supportCase } from './support-case';
import { SupportFields } from './SupportFields';

type SupportCase = Schemas['SupportCase'];

const close = () => useOverlays.setState({ support: false });

export function SupportDialog() {
  const { t } = useTranslation(['support', 'common']);
  const { displayName = '', email = '' } = useAuth().accountProfile ?? {};
  const form = useForm<SupportCase>({
    resolver: valibotResolver(supportCase),
    defaultValues: {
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
      onClose={close}
      form={form}
      saveLabel={t('send')}
      draft="support case"
      onSave={(body, { headers }) => send.mutateAsync({ body, headers })}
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
