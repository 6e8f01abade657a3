import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { invalidate } from '#services/api/query-client';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { toast, toastError } from '#services/overlays/toasts';
import { useNavigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { Card } from '@parapet/ui/layout/Card';
import { Notice } from '@parapet/ui/states/Notice';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Section } from '@parapet/ui/layout/Section';
import { Switch } from '@parapet/ui/controls/Switch';
import { Tabs } from '@parapet/ui/layout/Tabs';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { ApprovalList } from './ApprovalList';

const SWITCHES = ['access', 'companion'] as const;

function Settings() {
  const { t } = useTranslation('remote');
  const settings = api.useQuery('get', '/ui/ext/v1/remote-support');
  const save = api.useMutation('patch', '/ui/ext/v1/remote-support', {
    onError: (error) => toastError(error),
    async onSuccess() {
      await invalidate('/ui/ext/v1/remote-support', '/ui/uic/v3/auth', '/ui/uic/v3/menu');
      toast('success', t('saved'));
    },
  });
  const saving = save.isPending ? save.variables.body : undefined;

  return (
    <Loaded query={settings}>
      {(saved) =>
        SWITCHES.map((name) => (
          <Section key={name} title={t(`${name}.title`)} titleAs="h2">
            <Switch
              label={t(`${name}.label`)}
              hint={t(`${name}.hint`)}
              checked={saving?.[name] ?? saved[name] ?? false}
              onChange={({ target }) => save.mutate({ body: { [name]: target.checked } })}
            />
          </Section>
        ))
      }
    </Loaded>
  );
}

export function RemoteSupportPage() {
  const { t } = useTranslation(['remote', 'common']);
  const navigate = useNavigate();
  const isList = useLocation().pathname.startsWith(links.supportApprovals());
  const mayManage = useAuth().rights.console === 1;
  const tabs = [
    { id: 'settings', label: t('settings') },
    { id: 'approvals', label: t('approvals') },
  ];

  return (
    <Page>
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <NeedsExtension name="remote-support">
        {mayManage ? (
          <Card flush>
            <Tabs
              label={t('title')}
              tabs={tabs}
              value={isList ? 'approvals' : 'settings'}
              onChange={(id) =>
                void navigate(
                  id === 'approvals' ? links.supportApprovals() : links.enableCompanion(),
                )
              }
            >
              {isList ? <ApprovalList /> : <Settings />}
            </Tabs>
          </Card>
        ) : (
          <Notice tone="info">{t('common:error.forbidden')}</Notice>
        )}
      </NeedsExtension>
    </Page>
  );
}
