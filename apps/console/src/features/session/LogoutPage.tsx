import { signOut } from '#services/session/sign-out';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

export function LogoutPage() {
  const { t } = useTranslation('session');
  useEffect(() => signOut(), []);
  return (
    <Page>
      <PageHeader title={t('signingOut')} />
    </Page>
  );
}
