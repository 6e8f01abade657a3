import { useAuth } from '#services/account/account';
import { useMayOpen } from '#services/account/menu';
import { links } from '#routes/links';
import { useOffers } from '#services/account/offers';
import { Link } from '#services/navigation/navigate';
import { Card } from '@parapet/ui/layout/Card';
import { Grid } from '@parapet/ui/layout/Grid';
import { Notice } from '@parapet/ui/states/Notice';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import {
  Crosshair,
  FileStack,
  LayoutDashboard,
  LayoutGrid,
  Search,
  Stethoscope,
  UserCog,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import styles from './StartedPage.module.css';

const REASONS = ['3', '5', '6'] as const;
const TIPS = ['search', 'period', 'links'] as const;

export function StartedPage() {
  const { t } = useTranslation('info');
  const { advancedInfo } = useAuth();
  const mayOpen = useMayOpen();
  const { company } = useOffers();
  const [params] = useSearchParams();
  const reason = REASONS.find((known) => known === params.get('from'));

  const places = [
    { id: 'workbench', icon: Crosshair, to: links.workbench() },
    { id: 'search', icon: Search, to: links.globalSearch() },
    { id: 'dashboard', icon: LayoutDashboard, to: links.dashboard() },
    // A platform without a company has so few pages that its menu is directory enough.
    company
      ? ({ id: 'directory', icon: LayoutGrid, to: links.platformDirectory() } as const)
      : ({ id: 'sources', icon: FileStack, to: links.sources() } as const),
    { id: 'preferences', icon: UserCog, to: links.userPreferences(advancedInfo) },
    { id: 'diagnosis', icon: Stethoscope, to: links.selfDiagnosis() },
  ] as const;

  return (
    <Page narrow>
      <PageHeader title={t('started.title')} subtitle={t('started.subtitle')} />
      {reason && (
        <Notice tone={reason === '3' ? 'info' : 'warning'}>{t(`started.from.${reason}`)}</Notice>
      )}
      <Grid>
        {places
          .filter(({ to }) => mayOpen(to))
          .map(({ id, icon: Icon, to }) => (
            <Link key={id} to={to} className={styles.place}>
              <Icon size={18} aria-hidden />
              <strong>{t(`started.${id}.title`)}</strong>
              <span>{t(`started.${id}.text`)}</span>
            </Link>
          ))}
      </Grid>
      <Card title={t('started.tips.title')}>
        <ul>
          {TIPS.map((tip) => (
            <li key={tip} className={styles.tip}>
              {t(`started.tips.${tip}`)}
            </li>
          ))}
        </ul>
      </Card>
    </Page>
  );
}
