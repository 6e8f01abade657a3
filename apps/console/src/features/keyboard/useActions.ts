import { useHasExtension } from '#services/account/account';
import { copyText } from '#services/sharing/clipboard';
import { useTrail } from '#services/drawer/useTrail';
import { useMayOpen } from '#services/account/menu';
import { useChoosePeriod, useNamedPeriods, usePeriod } from '#services/period/period';
import { saveTheme, THEMES } from '#services/preferences/theme';
import { useShareLink } from '#services/sharing/useShareLink';
import { useNavigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { Calendar, Keyboard, Link, ListChecks, Share2, SunMoon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Command, Overlay } from './commands';

export function useActions(show: (overlay: Overlay) => void): Command[] {
  const { t } = useTranslation(['keyboard', 'shell']);
  const navigate = useNavigate();
  const lookup = links.lookup(usePeriod());
  const mayOpen = useMayOpen();
  const mayLookUp = useHasExtension('lookup') && mayOpen(lookup);
  const hasTrail = useTrail().current !== undefined;
  const shareLink = useShareLink();
  const periods = useNamedPeriods();
  const choosePeriod = useChoosePeriod();

  return [
    hasTrail && { label: t('action.handover'), icon: Share2, run: () => show('handover') },
    mayLookUp && { label: t('action.lookup'), icon: ListChecks, run: () => void navigate(lookup) },
    { label: t('action.copyLink'), icon: Link, run: () => void copyText(shareLink()) },
    ...periods.map((preset) => ({
      label: t('shell:period.label', { period: t(`shell:period.${preset}`) }),
      icon: Calendar,
      run: () => choosePeriod(preset),
    })),
    ...THEMES.map((theme) => ({
      label: t(`action.theme.${theme}`),
      icon: SunMoon,
      run: () => saveTheme(theme),
    })),
    { label: t('shortcuts.title'), icon: Keyboard, run: () => show('shortcuts') },
  ].filter((action) => action !== false);
}
