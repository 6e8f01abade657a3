import { ChevronDown } from 'lucide-react';
import { lazy, Suspense } from 'react';
import type { Option, TickList } from '../internal/TickList';
import { usePendingChoice } from '../internal/usePendingChoice';
import { usePopup } from '../layers/usePopup';
import { Button } from './Button';
import styles from './MultiSelect.module.css';

// The list weighs 15 kB, which a table's first rows need not wait for.
const loadList = async () => ({ default: (await import('../internal/TickList')).TickList });
const List = lazy(loadList) as typeof TickList;
// The click, if it comes, meets the same failure and shows it.
const preload = () => void loadList().catch(() => undefined);

interface MultiSelectProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
  clearLabel?: string;
}

/** A filter button that opens a list to tick. */
export function MultiSelect<Value extends string | number>(props: MultiSelectProps<Value>) {
  const { anchor, close, trigger } = usePopup();
  const [value, remember] = usePendingChoice(props.value);

  function choose(next: Value[]) {
    remember(next);
    props.onChange(next);
  }

  return (
    <>
      <Button {...trigger} onPointerEnter={preload} onFocus={preload}>
        {props.label} {value.length > 0 && <span className={styles.chosen}>{value.length}</span>}
        <ChevronDown size={14} aria-hidden />
      </Button>
      {anchor && (
        <Suspense>
          <List {...props} anchor={anchor} value={value} onChange={choose} onClose={close} />
        </Suspense>
      )}
    </>
  );
}
