import { Menu } from '@parapet/ui/layers/Menu';
import { usePopup } from '@parapet/ui/layers/usePopup';
import { ChevronDown } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from '../hunt.module.css';
import { useHunt } from '../useHunt';
import { usualWidth, useWidths } from './widths';

const WIDTH_STEP = 1.4;

/** A field's heading. Its menu is the keyboard's way to move and size the column. */
export function ColumnHeading({ name, names }: { name: string; names: string[] }) {
  const { t } = useTranslation('hunt');
  const { anchor, close, trigger } = usePopup('menu');
  const { setColumns, countBy } = useHunt();
  const { chosenWidth, resize } = useWidths();
  const width = chosenWidth(name) ?? usualWidth(name);
  const at = names.indexOf(name);
  const others = names.toSpliced(at, 1);
  const moveTo = (place: number) => ({
    disabled: place < 0 || place >= names.length,
    onSelect: () => setColumns(others.toSpliced(place, 0, name)),
  });
  const items = [
    { label: t('column.count'), onSelect: () => countBy([name]) },
    { label: t('column.left'), separatorBefore: true, ...moveTo(at - 1) },
    { label: t('column.right'), ...moveTo(at + 1) },
    { label: t('column.wider'), onSelect: () => resize(name, width * WIDTH_STEP) },
    { label: t('column.narrower'), onSelect: () => resize(name, width / WIDTH_STEP) },
    { label: t('column.remove'), separatorBefore: true, onSelect: () => setColumns(others) },
  ];
  return (
    <>
      <button type="button" className={styles.heading} {...trigger}>
        <span translate="no">{name}</span>
        <ChevronDown size={12} aria-hidden />
      </button>
      {anchor && <Menu anchor={anchor} label={name} items={items} onClose={close} />}
    </>
  );
}
