import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { invalidate } from '#services/api/query-client';
import { toastError } from '#services/overlays/toasts';
import { Choices } from '#services/forms/Choices';
import { Form, SaveButton } from '#services/forms/Form';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Notice } from '@parapet/ui/states/Notice';
import { Section } from '@parapet/ui/layout/Section';
import { SidePanel } from '@parapet/ui/layers/SidePanel';
import { Switch } from '@parapet/ui/controls/Switch';
import { X } from 'lucide-react';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import styles from './accounts.module.css';

type Policy = Schemas['MfaPolicy'];

const METHODS: Policy['methods'] = ['app', 'securityKey', 'email'];

function PolicyForm({ saved, onClose }: { saved: Policy; onClose: () => void }) {
  const { t } = useTranslation(['accounts', 'common']);
  const mayChange = useAuth().rights.accountManagement?.edit === 1;
  const { version, ...values } = saved;
  const form = useForm({ defaultValues: values });
  const required = form.register('required');
  const { value: methods, onChange: setMethods } = useController({
    control: form.control,
    name: 'methods',
  }).field;
  const save = api.useMutation('put', '/ui/ext/v1/mfa-policy', {
    onSuccess: () => invalidate('/ui/ext/v1/accounts', '/ui/ext/v1/mfa-policy', '/ui/uic/v3/auth'),
  });
  const allow = (method: Policy['methods'][number], isAllowed: boolean) =>
    setMethods(METHODS.filter((each) => (each === method ? isAllowed : methods.includes(each))));

  return (
    <Section>
      <Form
        form={form}
        readOnly={!mayChange}
        saved={{ values, version, refresh: () => invalidate('/ui/ext/v1/mfa-policy') }}
        onSave={(policy, { version }) => save.mutateAsync({ body: { ...policy, version } })}
        onSaved={onClose}
        savedMessage={t('policy.saved')}
        onError={toastError}
        buttons={
          <>
            <SaveButton disabled={methods.length === 0} />
            <Button onClick={onClose}>{t('common:cancel')}</Button>
          </>
        }
      >
        <Switch label={t('policy.require')} hint={t('policy.requireHint')} {...required} />
        <Choices label={t('policy.methods')}>
          {METHODS.map((method) => (
            <Checkbox
              key={method}
              label={t(`method.${method}`)}
              checked={methods.includes(method)}
              onChange={({ target }) => allow(method, target.checked)}
            />
          ))}
        </Choices>
        {methods.length === 0 && <Notice tone="warning">{t('policy.atLeastOne')}</Notice>}
      </Form>
    </Section>
  );
}

export function MfaDrawer({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(['accounts', 'common']);
  const policy = api.useQuery('get', '/ui/ext/v1/mfa-policy', undefined, { gcTime: 0 });
  return (
    <SidePanel label={t('policy.title')} width={380} onClose={onClose}>
      <div className={styles.heading}>
        <h2>{t('policy.title')}</h2>
        <IconButton icon={X} label={t('common:close')} onClick={onClose} />
      </div>
      <Loaded query={policy}>{(saved) => <PolicyForm saved={saved} onClose={onClose} />}</Loaded>
    </SidePanel>
  );
}
