import { useChoosePeriod, usePeriod } from '#services/period/period';
import { now } from '#services/time/clock';
import { useFormat } from '#services/time/useFormat';
import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';

/** A bookmark of "Last 24 hours" stands still, and would pass for a quiet day. */
export function PeriodOver() {
  const { t } = useTranslation(['workbench', 'shell']);
  const format = useFormat();
  const { key, to } = usePeriod();
  const choose = useChoosePeriod();
  if (key === 'custom' || key === 'all' || to * 1000 > now()) return null;
  const action = (
    <Button size="small" onClick={() => choose(key)}>
      {t('periodOver.show', { period: t(`shell:period.${key}`) })}
    </Button>
  );
  return (
    <Notice actions={action}>{t('periodOver.text', { time: format.dateTime(to * 1000) })}</Notice>
  );
}
