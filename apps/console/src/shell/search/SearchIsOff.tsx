import { useMayOptIn } from '#services/account/account';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Search } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { askToOptIn } from './opt-in';

export function SearchIsOff() {
  const { t } = useTranslation('shell');
  const mayOptIn = useMayOptIn();
  const action = mayOptIn && (
    <Button variant="primary" onClick={askToOptIn}>
      {t('search.turnOn')}
    </Button>
  );
  return (
    <Page>
      <PageHeader title={t('search.label')} />
      <Card>
        <EmptyState icon={Search} title={t('search.off')} action={action}>
          {t('search.offHint')} {!mayOptIn && t('search.askAdministrator')}
        </EmptyState>
      </Card>
    </Page>
  );
}
