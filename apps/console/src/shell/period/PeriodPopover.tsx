import { CustomPeriodForm } from '#services/period/CustomPeriodForm';
import {
  useChoosePeriod,
  useNamedPeriods,
  useOpensOnLogs,
  usePeriod,
  type PeriodChoice,
} from '#services/period/period';
import { useNow } from '#services/time/clock';
import { useCoverage } from '#services/coverage/useCoverage';
import { nameOfPeriod } from '@parapet/domain/time/period';
import { Popover } from '@parapet/ui/layers/Popover';
import { Check } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { HeaderMenuProps } from '../header/menus/items';
import styles from './PeriodPicker.module.css';

export function PeriodPopover(props: HeaderMenuProps) {
  const { t } = useTranslation(['header', 'shell']);
  const period = usePeriod();
  const choosePeriod = useChoosePeriod();
  const current = nameOfPeriod(period, useNow());
  const names = useNamedPeriods();
  const lastEvent = useCoverage({ isNeeded: useOpensOnLogs() }).data?.lastEvent;
  // The logs' own dates are the best start for narrowing them down.
  const startsFilled = current === 'all' ? lastEvent !== undefined : !current;

  function choose(choice: PeriodChoice) {
    choosePeriod(choice);
    props.onClose();
  }

  return (
    <Popover {...props} flush width={340} label={t('period.title')}>
      <div className={styles.presets}>
        {names.map((preset) => (
          <button
            key={preset}
            type="button"
            className={styles.preset}
            aria-pressed={preset === current}
            onClick={() => choose(preset)}
          >
            {t(`shell:period.${preset}`)}
            {preset === current && <Check size={15} aria-hidden />}
          </button>
        ))}
      </div>
      <CustomPeriodForm
        initial={startsFilled ? period : undefined}
        lastEvent={lastEvent}
        onApply={choose}
      />
    </Popover>
  );
}
