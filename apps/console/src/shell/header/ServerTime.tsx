import { lazyPart } from '#services/loading/on-demand';
import { useNow } from '#services/time/clock';
import { useFormat } from '#services/time/useFormat';
import { utcOffset } from '@parapet/domain/time/zones';
import { Clock } from 'lucide-react';
import { useDeferredValue } from 'react';
import { useTranslation } from 'react-i18next';
import { Dropdown } from './Dropdown';
import styles from './Header.module.css';

const Details = lazyPart(
  async () => (await import('./menus/ServerTimePopover')).ServerTimePopover,
  'header',
);

export function ServerTime() {
  const { t } = useTranslation('shell');
  const format = useFormat();
  const now = useNow(5_000);
  // The first formatter loads the browser's locale data, which must not hold up the first frame.
  const isReady = useDeferredValue(true, false);
  const [time, offset] = isReady
    ? [format.time(now), utcOffset(format.timeZone, now)]
    : ['00:00', 'UTC+00:00'];
  return (
    <Dropdown
      kind="dialog"
      label={t('serverTime', { time: `${time} ${offset}` })}
      content={Details}
    >
      <Clock size={15} aria-hidden />
      <span className={styles.time} style={isReady ? undefined : { visibility: 'hidden' }}>
        {time} <span className={styles.roomy}>{offset}</span>
      </span>
    </Dropdown>
  );
}
