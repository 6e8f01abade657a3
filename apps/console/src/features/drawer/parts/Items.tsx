import { Button } from '@parapet/ui/controls/Button';
import { VirtualList } from '@parapet/ui/content/VirtualList';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './parts.module.css';

const FIRST = 10;
/** Longer lists scroll in a window that draws only what is in view. */
const MOST_DRAWN = 200;

interface ItemsProps<Item> {
  label: string;
  items: readonly Item[];
  children: (item: Item) => ReactNode;
}

/** A list that shows its first ten items until asked for more. */
export function Items<Item>({ label, items, children }: ItemsProps<Item>) {
  const { t } = useTranslation('drawer');
  const [showsAll, setShowsAll] = useState(false);

  return (
    <div>
      {showsAll && items.length > MOST_DRAWN ? (
        <VirtualList
          label={label}
          items={items}
          maxHeight={320}
          rowHeight={24}
          renderItem={children}
        />
      ) : (
        <ul aria-label={label} className={styles.items}>
          {(showsAll ? items : items.slice(0, FIRST)).map((item, index) => (
            <li key={index}>{children(item)}</li>
          ))}
        </ul>
      )}
      {items.length > FIRST && (
        <Button variant="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('showLess') : t('showMore', { hidden: items.length - FIRST })}
        </Button>
      )}
    </div>
  );
}
