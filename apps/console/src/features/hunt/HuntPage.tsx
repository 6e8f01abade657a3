import { NeedsExtension } from '#services/account/NeedsExtension';
import { useHasExtension } from '#services/account/account';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { useTranslation } from 'react-i18next';
import { Hunt } from './Hunt';

export function HuntPage() {
  const { t } = useTranslation('hunt');
  if (useHasExtension('hunting')) return <Hunt />;
  return (
    <Page>
      <PageHeader title={t('title')} />
      <NeedsExtension name="hunting">{null}</NeedsExtension>
    </Page>
  );
}
