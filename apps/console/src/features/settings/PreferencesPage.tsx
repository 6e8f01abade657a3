import { useHasExtension } from '#platform/account';
import { api } from '#platform/api/client';
import { Loaded } from '#platform/api/Loaded';
import { saveTheme, THEMES, useThemeChoice } from '#platform/theme';
import { Card } from '@parapet/ui/Card';
import { Page } from '@parapet/ui/Page';
import { PageHeader } from '@parapet/ui/PageHeader';
import { RadioGroup } from '@parapet/ui/RadioGroup';
import { useTranslation } from 'react-i18next';
import { LandingPageForm } from './LandingPageForm';

export function PreferencesPage() {
  const { t } = useTranslation('settings');
  const { theme } = useThemeChoice();
  const enabled = useHasExtension('settings');
  const landing = api.useQuery('get', '/ui/uic/v3/setting/landingPage', undefined, { enabled });

  return (
    <Page narrow>
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      {enabled && (
        <Card title={t('landing.title')}>
          <Loaded query={landing}>{({ id }) => <LandingPageForm savedId={id} />}</Loaded>
        </Card>
      )}
      <Card title={t('theme.title')}>
        <RadioGroup
          label={t('theme.label')}
          value={theme}
          options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
          onValueChange={saveTheme}
        />
      </Card>
    </Page>
  );
}
