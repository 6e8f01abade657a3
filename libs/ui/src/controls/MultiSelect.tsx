import { clsx } from 'clsx';
import { Check, ChevronDown } from 'lucide-react';
import { MultiSelect as PrimeMultiSelect } from 'primereact/multiselect';
import { useRef, type KeyboardEvent, type MouseEvent } from 'react';
import layer from '../internal/layer.module.css';
import { AT_ONCE, TopLayer } from '../internal/TopLayer';
import { usePendingChoice } from '../internal/usePendingChoice';
import { Button, buttonClass } from './Button';
import styles from './MultiSelect.module.css';
import list from './options.module.css';

interface Option<Value> {
  value: Value;
  label: string;
  count?: number;
}

interface MultiSelectProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
  clearLabel?: string;
}

const stopsIn = (panel: Element) => [
  ...panel.querySelectorAll<HTMLElement>('[role="option"], button'),
];

/** PrimeReact's own keys move a mark that neither unstyled mode nor a screen reader shows. */
function onListKey(event: KeyboardEvent, close: () => void) {
  const { key, target, currentTarget } = event;
  if (key === 'Tab' || key === 'Escape') return close();
  const stops = stopsIn(currentTarget);
  const from = stops.findIndex((stop) => stop === target);
  const to = { ArrowDown: (from + 1) % stops.length, ArrowUp: from - 1, Home: 0, End: -1 }[key];
  if (to !== undefined) stops.at(to)?.focus();
  else if (key === ' ' || key === 'Enter') stops[from]?.click();
  else return;
  event.preventDefault();
}

const optionContent = ({ label, count }: Option<unknown>) => (
  <>
    <Check size={15} className={styles.tick} aria-hidden />
    {label} {count !== undefined && <span className={styles.count}>{count}</span>}
  </>
);

/** A filter button that opens a list to tick. */
export function MultiSelect<Value extends string | number>(props: MultiSelectProps<Value>) {
  const { label, options, onChange, clearLabel } = props;
  const select = useRef<PrimeMultiSelect>(null);
  const [value, remember] = usePendingChoice(props.value);

  function choose(next: Value[]) {
    remember(next);
    onChange(next);
  }

  function close() {
    select.current?.focus();
    select.current?.hide();
  }

  function clear(event: MouseEvent) {
    event.stopPropagation();
    choose([]);
    close();
  }

  const footer = clearLabel && value.length > 0 && (
    <div className={styles.footer}>
      <Button variant="ghost" size="small" onClick={clear}>
        {clearLabel}
      </Button>
    </div>
  );
  const face = (
    <>
      {label}
      {value.length > 0 && <span className={styles.chosen}>{value.length}</span>}
      <ChevronDown size={14} />
    </>
  );
  return (
    <TopLayer>
      {(host) => (
        <PrimeMultiSelect
          ref={select}
          unstyled
          appendTo={host}
          options={[...options]}
          optionValue="value"
          value={value}
          onChange={(event) => choose(event.value)}
          onShow={() => stopsIn(host)[0]?.focus({ preventScroll: true })}
          selectedItemTemplate={(item) => item === value[0] && face}
          itemTemplate={optionContent}
          panelHeaderTemplate={() => null}
          panelFooterTemplate={footer || undefined}
          pt={{
            root: { className: clsx(buttonClass('secondary'), styles.root) },
            input: { className: styles.input, type: 'button', 'aria-label': label },
            label: { className: styles.label, 'aria-hidden': true },
            trigger: { hidden: true },
            panel: {
              className: clsx(layer.panel, list.panel),
              onKeyDown: (event) => onListKey(event, close),
              ...{ 'data-popup': true },
            },
            wrapper: { style: { maxHeight: 'none' } },
            list: { className: list.list, 'aria-label': label },
            item: {
              className: clsx(list.option, styles.option),
              tabIndex: 0,
              onClick: ({ currentTarget }) => currentTarget.focus(),
            },
            checkboxContainer: { hidden: true },
            emptyMessage: { hidden: true },
            transition: AT_ONCE,
          }}
        />
      )}
    </TopLayer>
  );
}
