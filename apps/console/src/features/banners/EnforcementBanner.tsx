import { useAuth } from '#services/account/account';
import { useNow } from '#services/time/clock';
import { useStoredForUser } from '#services/storage/useStoredForUser';
import { Link } from '#services/navigation/navigate';
import { atOwnCompany, links } from '#routes/links';
import { showsEnforcementBanner } from '@parapet/domain/live/banners';
import { buttonClass } from '@parapet/ui/controls/Button';
import { useTranslation } from 'react-i18next';
import { BannerRow } from './BannerRow';

export function EnforcementBanner() {
  const { t } = useTranslation('banners');
  const { featureFlags, rights, advancedInfo } = useAuth();
  const [closedAt, setClosedAt] = useStoredForUser('enforcementClosedAt');
  const now = useNow();
  const facts = {
    isFlagOn: featureFlags['cyber-risk-enforcement'] === 1,
    mayViewCiso: rights.ciso?.view === 1,
    mayChangeRigenSettings: rights.rigen?.setting === 1,
    validASRM: advancedInfo.validASRM,
    closedAt: closedAt === undefined ? undefined : Number(closedAt),
  };
  if (!showsEnforcementBanner(facts, now)) return null;

  return (
    <BannerRow
      tone="warning"
      title={t('enforcement.title')}
      onClose={() => setClosedAt(String(now))}
    >
      <Link to={atOwnCompany(links.creditSettings())} className={buttonClass('secondary', 'small')}>
        {t('enforcement.action')}
      </Link>
    </BannerRow>
  );
}
