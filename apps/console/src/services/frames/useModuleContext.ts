import { useShownTheme } from '@parapet/ui/theme/useShownTheme';
import { useMemo } from 'react';
import { useLocation } from 'react-router';
import { useAuth } from '#services/account/account';
import { currentLanguage } from '#services/i18n/i18n';
import { usePeriod } from '#services/period/period';
import type { ModuleContext } from './bridge';

export function useModuleContext(): ModuleContext {
  const { pathname: path, search: query } = useLocation();
  const { timeZone } = useAuth().consoleSettings;
  const period = usePeriod();
  const theme = useShownTheme();
  return useMemo(() => {
    const customer = new URLSearchParams(query).get('customer') ?? undefined;
    return {
      version: 1,
      path,
      query,
      // Modules know a span that is no preset as a custom one.
      period: period.key === 'all' ? { ...period, key: 'custom' } : period,
      language: currentLanguage(),
      timeZone,
      theme,
      customer,
    };
  }, [path, query, period, timeZone, theme]);
}
