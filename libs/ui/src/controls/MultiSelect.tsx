import { ChevronDown } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { Button } from './Button';
import { Checkbox } from './Checkbox';
import { tabbableIn } from '../internal/tabbable';
import { usePendingChoice } from '../internal/usePendingChoice';
import styles from './MultiSelect.module.css';
import { Popover } from '../layers/Popover';
import { usePopup } from '../layers/usePopup';

interface MultiSelectProps<Value> {
  label: string;
  options: readonly { value: Value; label: string; count?: number }[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
  clearLabel?: string;
}

function moveByArrow(event: KeyboardEvent) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = tabbableIn(event.currentTarget);
  stops.at((stops.findIndex((stop) => stop === event.target) + step) % stops.length)?.focus();
}

/** A filter button that opens a list of checkboxes. */
export function MultiSelect<Value extends string | number>({
  label,
  options,
  value: given,
  onChange,
  clearLabel,
}: MultiSelectProps<Value>) {
  const { anchor, close, trigger } = usePopup();
  const [value, remember] = usePendingChoice(given);

  function choose(next: Value[]) {
    remember(next);
    onChange(next);
  }

  const toggle = (option: Value) =>
    choose(value.includes(option) ? value.filter((other) => other !== option) : [...value, option]);

  function clear() {
    choose([]);
    close();
  }

  return (
    <>
      <Button {...trigger}>
        {label}
        {value.length > 0 && (
          <>
            {' '}
            <span className={styles.chosen}>{value.length}</span>
          </>
        )}
        <ChevronDown size={14} aria-hidden />
      </Button>
      {anchor && (
        <Popover anchor={anchor} label={label} onClose={close} flush>
          <div role="presentation" className={styles.options} onKeyDown={moveByArrow}>
            {options.map((option, index) => (
              <div key={option.value} className={styles.option}>
                <Checkbox
                  label={option.label}
                  checked={value.includes(option.value)}
                  onChange={() => toggle(option.value)}
                  data-autofocus={index === 0 || undefined}
                />
                {option.count !== undefined && <span className={styles.count}>{option.count}</span>}
              </div>
            ))}
            {clearLabel && value.length > 0 && (
              <Button variant="ghost" size="small" onClick={clear}>
                {clearLabel}
              </Button>
            )}
          </div>
        </Popover>
      )}
    </>
  );
}
