import { api } from '#services/api/client';
import { PlatformLink } from '#services/links/PlatformLink';
import { toastError } from '#services/overlays/toasts';
import type { Schemas } from '@parapet/api-contract';
import { Button, buttonClass } from '@parapet/ui/controls/Button';
import { CarouselControls } from '@parapet/ui/layout/CarouselControls';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BannerRow } from './BannerRow';
import { useAlerts } from './useAlerts';

/** One alert at a time. It never turns by itself. */
export function AlertCarousel({ banners }: { banners: Schemas['Banners'] }) {
  const { t } = useTranslation(['banners', 'common']);
  const [removed, setRemoved] = useState<string[]>([]);
  const [position, setPosition] = useState(0);
  const reporting = { onError: (error: unknown) => toastError(error, t('notSaved')) };
  const dismiss = api.useMutation('post', '/ui/uic/v3/dismissBanner', reporting);
  const hide = api.useMutation('post', '/ui/uic/v3/hideBanner', reporting);

  const alerts = useAlerts(banners).filter(({ pid }) => !removed.includes(pid));
  const total = alerts.length;
  const index = Math.min(position, total - 1);
  const alert = alerts[index];
  if (!alert) return null;

  const { pid } = alert;
  function remove(call: typeof dismiss | typeof hide) {
    setRemoved([...removed, pid]);
    call.mutate({ body: { pid } });
  }

  return (
    <BannerRow
      tone={alert.tone}
      title={alert.title}
      onClose={total === 1 ? () => remove(dismiss) : undefined}
    >
      {alert.buttons.map(({ label, link }) => (
        <PlatformLink key={label} to={link} className={buttonClass('secondary', 'small')}>
          {label}
        </PlatformLink>
      ))}
      {alert.mayHideForGood && (
        <Button variant="ghost" size="small" onClick={() => remove(hide)}>
          {t('hideForGood')}
        </Button>
      )}
      {total > 1 && (
        <>
          <Button variant="ghost" size="small" onClick={() => remove(dismiss)}>
            {t('common:dismiss')}
          </Button>
          <CarouselControls
            index={index}
            count={total}
            onChange={setPosition}
            previousLabel={t('previous')}
            nextLabel={t('next')}
            position={t('position', { number: index + 1, total })}
          />
        </>
      )}
    </BannerRow>
  );
}
