import { useHasExtension } from '#services/account/account';
import { useStartLookup } from '#services/lookup/lookup-intake';
import { defang } from '@parapet/domain/indicators/defang';
import { extractIndicators } from '@parapet/domain/indicators/extract';
import { Mono } from '@parapet/ui/content/Mono';
import { Button } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { ListChecks } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

const NAMED = 5;

/** The indicators in a text that the logs hold only in disguise, ready to look up. */
export function FoundIndicators({ text }: { text: string }) {
  const { t } = useTranslation('events');
  const [hasLookup, lookUp] = [useHasExtension('lookup'), useStartLookup()];
  const found = useMemo(() => extractIndicators(text), [text]);
  if ('refused' in found || found.indicators.length === 0) return null;
  const { indicators } = found;
  return (
    <Inline gap={12}>
      {hasLookup && (
        <Button size="small" icon={ListChecks} onClick={() => lookUp(text)}>
          {t('record.lookUp', { count: indicators.length })}
        </Button>
      )}
      {indicators.slice(0, NAMED).map(({ value }) => (
        <Mono key={value}>{defang(value)}</Mono>
      ))}
    </Inline>
  );
}
