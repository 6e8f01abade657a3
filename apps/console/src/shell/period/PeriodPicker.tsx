import { lazyPart } from '#services/loading/on-demand';
import { usePeriodInUrl } from '#services/period/address';
import { useOpensOnLogs, usePeriod } from '#services/period/period';
import { useNow } from '#services/time/clock';
import { useFormat } from '#services/time/useFormat';
import { useCoverage } from '#services/coverage/useCoverage';
import { nameOfPeriod, type Span } from '@parapet/domain/time/period';
import { buttonClass } from '@parapet/ui/controls/Button';
import { clsx } from 'clsx';
import { Calendar, ChevronDown } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Dropdown } from '../header/Dropdown';
import styles from './PeriodPicker.module.css';

const Choices = lazyPart(async () => (await import('./PeriodPopover')).PeriodPopover, 'header');

export function PeriodPicker() {
  const { t } = useTranslation('shell');
  const period = usePeriod();
  const { locale, timeZone } = useFormat();
  const now = useNow();
  usePeriodInUrl();
  useCoverage({ isNeeded: useOpensOnLogs() });

  const dates = ({ from, to }: Span) =>
    new Intl.DateTimeFormat(locale, {
      dateStyle: 'medium',
      timeStyle: 'short',
      timeZone,
    }).formatRange(from * 1000, to * 1000);
  const name = nameOfPeriod(period, now);
  const text = name ? t(`period.${name}`) : dates(period);

  return (
    <Dropdown
      kind="dialog"
      label={t('period.label', { period: text })}
      className={clsx(buttonClass(), styles.button)}
      content={Choices}
    >
      <Calendar size={15} aria-hidden />
      <span className={styles.text}>{text}</span>
      <ChevronDown size={14} aria-hidden />
    </Dropdown>
  );
}
