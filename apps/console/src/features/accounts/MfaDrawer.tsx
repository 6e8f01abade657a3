import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { invalidate } from '#services/api/query-client';
import { toast, toastError } from '#services/overlays/toasts';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Inline } from '@parapet/ui/layout/Inline';
import { Notice } from '@parapet/ui/states/Notice';
import { Section } from '@parapet/ui/layout/Section';
import { SidePanel } from '@parapet/ui/layers/SidePanel';
import { Stack } from '@parapet/ui/layout/Stack';
import { Switch } from '@parapet/ui/controls/Switch';
import { X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './accounts.module.css';

type Policy = Schemas['MfaPolicy'];

const METHODS: Policy['methods'] = ['app', 'securityKey', 'email'];

function PolicyForm({ saved, onClose }: { saved: Policy; onClose: () => void }) {
  const { t } = useTranslation(['accounts', 'common']);
  const mayChange = useAuth().rights.accountManagement?.edit === 1;
  const [policy, setPolicy] = useState(saved);
  const { required, methods } = policy;
  const save = api.useMutation('put', '/ui/ext/v1/mfa-policy', {
    onError: (error) => toastError(error),
    async onSuccess() {
      await invalidate('/ui/ext/v1/accounts', '/ui/ext/v1/mfa-policy', '/ui/uic/v3/auth');
      toast('success', t('policy.saved'));
      onClose();
    },
  });
  const allow = (method: Policy['methods'][number], isAllowed: boolean) =>
    setPolicy({
      ...policy,
      methods: METHODS.filter((each) => (each === method ? isAllowed : methods.includes(each))),
    });

  return (
    <>
      <Section>
        <Switch
          label={t('policy.require')}
          hint={t('policy.requireHint')}
          disabled={!mayChange}
          checked={required}
          onChange={({ target }) => setPolicy({ ...policy, required: target.checked })}
        />
      </Section>
      <Section title={t('policy.methods')}>
        <Stack>
          {METHODS.map((method) => (
            <Checkbox
              key={method}
              label={t(`method.${method}`)}
              disabled={!mayChange}
              checked={methods.includes(method)}
              onChange={({ target }) => allow(method, target.checked)}
            />
          ))}
          {methods.length === 0 && <Notice tone="warning">{t('policy.atLeastOne')}</Notice>}
        </Stack>
      </Section>
      <Section>
        {mayChange ? (
          <Inline>
            <Button
              variant="primary"
              busy={save.isPending}
              disabled={methods.length === 0}
              onClick={() => save.mutate({ body: policy })}
            >
              {t('common:save')}
            </Button>
            <Button onClick={onClose}>{t('common:cancel')}</Button>
          </Inline>
        ) : (
          <Notice tone="info">{t('common:error.forbidden')}</Notice>
        )}
      </Section>
    </>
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
