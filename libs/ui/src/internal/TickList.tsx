import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { MultiSelect } from 'primereact/multiselect';
import type { KeyboardEvent } from 'react';
import { Button } from '../controls/Button';
import styles from '../controls/MultiSelect.module.css';
import list from '../controls/options.module.css';
import { Popover } from '../layers/Popover';

export interface Option<Value> {
  value: Value;
  label: string;
  count?: number;
}

interface TickListProps<Value> {
  anchor: HTMLElement;
  label: string;
  options: readonly Option<Value>[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
  onClose: () => void;
  clearLabel?: string;
}

/** PrimeReact's own keys move a mark that neither unstyled mode nor a screen reader shows. */
function onOptionKey(event: KeyboardEvent<HTMLElement>) {
  const { key, currentTarget: option } = event;
  const options = [...(option.parentElement?.querySelectorAll('li') ?? [])];
  const from = options.findIndex((each) => each === option);
  const to = { ArrowDown: (from + 1) % options.length, ArrowUp: from - 1, Home: 0, End: -1 }[key];
  if (to !== undefined) options.at(to)?.focus();
  else if (key === ' ' || key === 'Enter') option.click();
  else return;
  event.preventDefault();
}

/** PrimeReact's types leave the index out of an item's context. */
const optionParts = ({ index }: { selected?: boolean; index?: number } = {}) => ({
  className: clsx(list.option, styles.option),
  tabIndex: index === 0 ? 0 : -1,
  'data-autofocus': index === 0 || undefined,
  onKeyDown: onOptionKey,
});

const optionContent = ({ label, count }: Option<unknown>) => (
  <>
    <Check size={15} className={styles.tick} aria-hidden />
    {label} {count !== undefined && <span className={styles.count}>{count}</span>}
  </>
);

/** What a `MultiSelect` opens. */
export function TickList<Value>(props: TickListProps<Value>) {
  const { anchor, label, options, value, onChange, onClose, clearLabel } = props;

  function clear() {
    onChange([]);
    onClose();
  }

  return (
    <Popover anchor={anchor} label={label} onClose={onClose} flush>
      <MultiSelect
        unstyled
        inline
        options={[...options]}
        optionValue="value"
        value={value}
        onChange={(event) => onChange(event.value)}
        itemTemplate={optionContent}
        pt={{
          input: { hidden: true },
          wrapper: { style: { maxHeight: 'none' } },
          list: { className: list.list, 'aria-label': label },
          item: (parts) => optionParts(parts?.context),
          checkboxContainer: { hidden: true },
          emptyMessage: { hidden: true },
        }}
      />
      {clearLabel && value.length > 0 && (
        <div className={styles.footer}>
          <Button variant="ghost" size="small" onClick={clear}>
            {clearLabel}
          </Button>
        </div>
      )}
    </Popover>
  );
}
