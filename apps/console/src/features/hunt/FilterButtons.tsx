import { negated, termText } from '@parapet/detection/query/write';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { CircleMinus, CirclePlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from './hunt.module.css';
import { useHunt } from './useHunt';

/** Enough of a value to tell which button is which. */
const NAMED = 60;

interface FilterButtonsProps {
  field: string;
  /** Null stands for the events that lack the field. */
  value: string | null;
  onDone?: () => void;
}

export function FilterButtons({ field, value, onDone }: FilterButtonsProps) {
  const { t } = useTranslation('hunt');
  const { narrow } = useHunt();
  const term = termText(field, value);
  const named = { field, value: value?.slice(0, NAMED) ?? t('noValue') };
  function apply(text: string) {
    narrow(text);
    onDone?.();
  }
  return (
    <span className={styles.filters}>
      <IconButton
        size="small"
        icon={CirclePlus}
        label={t('include', named)}
        onClick={() => apply(term)}
      />
      <IconButton
        size="small"
        icon={CircleMinus}
        label={t('exclude', named)}
        onClick={() => apply(negated(term))}
      />
    </span>
  );
}
