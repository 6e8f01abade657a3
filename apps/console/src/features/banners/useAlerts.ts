import { useAuth, useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { useFormat } from '#services/time/useFormat';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { byUrgency, type BannerTone } from '@parapet/domain/live/banners';
import { useTranslation } from 'react-i18next';

const SUBJECTS = [
  'last_essential',
  'advanced_trial',
  'complimentary_credit',
  'paid_credit',
] as const;

interface Alert {
  pid: string;
  tone: BannerTone;
  title: string;
  buttons: NonNullable<Schemas['SystemBanner']['btn']>;
  mayHideForGood: boolean;
}

const isCurrent = ({ flagResolve, alertInfo }: Schemas['SystemBanner']) =>
  !flagResolve && alertInfo?.isShowAlert !== false;

/** Licence banners, system banners and the credit promotion, in one shape and most urgent first. */
export function useAlerts(banners: Schemas['Banners']): Alert[] {
  const { t } = useTranslation('banners');
  const format = useFormat();
  const mayViewLicence = useAuth().rights.license?.view === 1;
  const { data: promotion } = api.useQuery('get', '/ui/ext/v1/promotion', undefined, {
    enabled: useHasExtension('promotion') && banners.promotion === true,
    staleTime: Infinity,
  });

  const buttonTo = (page: 'license' | 'credits') =>
    mayViewLicence ? [{ label: t(`view.${page}`), link: links[page]() }] : [];

  function licenceAlert({ pid, status, days, productName }: Schemas['LicenseBanner']): Alert {
    const kind = SUBJECTS.find((subject) => subject === pid) ?? 'product';
    const subject = t(`subject.${kind}`, { name: productName ?? pid });
    const state = status === 2 ? 'expired' : 'expiring';
    const when = days === undefined ? 'undated' : days === 0 ? 'today' : 'days';
    return {
      pid,
      tone: status === 2 ? 'error' : 'warning',
      title: t(`${state}.${when}`, { subject, count: days ?? 0 }),
      buttons: buttonTo(pid.endsWith('_credit') ? 'credits' : 'license'),
      mayHideForGood: status === 1,
    };
  }

  const alerts = [
    ...banners.license.map(licenceAlert),
    ...(banners.alerts ?? [])
      .filter(isCurrent)
      .map(({ pid, type, title, alertInfo, btn = [], dismiss_btn = false }) => ({
        pid,
        tone: type,
        title: [title, alertInfo?.alertOuterInfo].filter(Boolean).join(' '),
        buttons: btn,
        mayHideForGood: dismiss_btn,
      })),
  ];
  if (banners.promotion && promotion?.eligible) {
    const { credits, endsAt } = promotion;
    const offer = credits ? t('promotion.credits', { credits }) : t('promotion.offer');
    const until = endsAt ? t('promotion.ends', { date: format.date(endsAt) }) : '';
    alerts.push({
      pid: 'promotion',
      tone: 'info',
      title: `${offer} ${until}`.trim(),
      buttons: buttonTo('credits'),
      mayHideForGood: true,
    });
  }
  return byUrgency(alerts);
}
