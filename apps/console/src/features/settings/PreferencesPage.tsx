import { useAuth, useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { saveTheme, THEMES, useThemeChoice } from '#services/preferences/theme';
import { Card } from '@parapet/ui/layout/Card';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { RadioGroup } from '@parapet/ui/controls/RadioGroup';
import { useTranslation } from 'react-i18next';
import { LandingPageForm } from './LandingPageForm';
import { PasswordForm } from './PasswordForm';

export function PreferencesPage() {
  const { t } = useTranslation(['settings', 'team']);
  const { roleId, advancedInfo } = useAuth();
  const hasPassword = useHasExtension('team') && roleId && advancedInfo.userType === 'root';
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
      {hasPassword && (
        <Card title={t('team:password.title')}>
          <PasswordForm />
        </Card>
      )}
    </Page>
  );
}
