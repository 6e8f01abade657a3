import { useAuth } from '#services/account/account';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import { useNow } from '#services/time/clock';
import { useFormat } from '#services/time/useFormat';
import { useStoredForUser } from '#services/storage/useStoredForUser';
import { useNavigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { upgradeWording } from '@parapet/domain/live/banners';
import { calendarDay } from '@parapet/domain/time/zones';
import { Button } from '@parapet/ui/controls/Button';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BannerRow } from './BannerRow';

const UpgradeDialog = lazyPart(async () => (await import('./UpgradeDialog')).UpgradeDialog);
const StopReminding = lazyPart(async () => (await import('./StopReminding')).StopReminding);

/** Offers the new identity and access platform, or Foundation, which comes with it. */
export function UpgradeBanner({ isOffered }: { isOffered: boolean }) {
  const { t } = useTranslation('banners');
  const { companyProfile, featureFlags, rights } = useAuth();
  const navigate = useNavigate();
  const now = useNow();
  const today = calendarDay(now, useFormat().timeZone);
  const [quietDay, setQuietDay] = useStoredForUser('upgradeQuietDay');
  const [step, setStep] = useState<'banner' | 'upgrading' | 'closing' | 'closed'>('banner');

  const toFoundation = companyProfile?.showUpgradeToFoundationBanner === true;
  const isTestEnvironment = featureFlags['internal-test'] === 1;
  const isQuiet = isTestEnvironment && quietDay === today;
  if (!(isOffered || toFoundation) || isQuiet || step === 'closed') return null;

  const wording = upgradeWording(now);
  const upgrade = () =>
    rights.console === 1 ? setStep('upgrading') : void navigate(links.accessDenied());
  const back = () => setStep('banner');

  return (
    <>
      <BannerRow
        tone="info"
        title={t(isOffered ? `upgrade.banner.${wording}` : 'upgrade.banner.foundation')}
        onClose={() => setStep('closing')}
      >
        <Button size="small" onClick={upgrade}>
          {t('upgrade.action')}
        </Button>
        {isTestEnvironment && (
          <Button variant="ghost" size="small" onClick={() => setQuietDay(today)}>
            {t('upgrade.notToday')}
          </Button>
        )}
      </BannerRow>
      <Boundary>
        {step === 'upgrading' && <UpgradeDialog wording={wording} onClose={back} />}
        {step === 'closing' && <StopReminding onCancel={back} onDone={() => setStep('closed')} />}
      </Boundary>
    </>
  );
}
