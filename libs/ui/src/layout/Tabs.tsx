import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { useAsked } from '../internal/useAsked';
import styles from './Tabs.module.css';

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: string; count?: number }[];
  value: Id;
  onChange: (id: NoInfer<Id>) => void;
  /** The content of the selected tab. */
  children: ReactNode;
}

export function Tabs<Id extends string>({ label, tabs, value, onChange, children }: TabsProps<Id>) {
  const prefix = useId();
  const [asked, ask] = useAsked(value);
  const selected = Math.max(
    0,
    tabs.findIndex((tab) => tab.id === (asked ?? value)),
  );

  function select(id: Id) {
    ask(id);
    onChange(id);
  }

  function moveByKey(event: KeyboardEvent, from: number) {
    const target = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const index = (target + tabs.length) % tabs.length;
    document.getElementById(`${prefix}-${index}`)?.focus();
    if (tabs[index]) select(tabs[index].id);
  }

  return (
    <div className={styles.tabs}>
      <div role="tablist" aria-label={label} className={styles.list}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            id={`${prefix}-${index}`}
            className={styles.tab}
            aria-selected={index === selected}
            aria-controls={`${prefix}-panel`}
            tabIndex={index === selected ? 0 : -1}
            onClick={() => select(tab.id)}
            onKeyDown={(event) => moveByKey(event, index)}
          >
            {tab.label}
            {tab.count !== undefined && (
              <>
                {' '}
                <span className={styles.count}>
                  {tab.count.toLocaleString(document.documentElement.lang || undefined)}
                </span>
              </>
            )}
          </button>
        ))}
      </div>
      <div
        role="tabpanel"
        id={`${prefix}-panel`}
        aria-labelledby={`${prefix}-${selected}`}
        aria-busy={asked !== undefined || undefined}
        tabIndex={0}
        className={styles.panel}
      >
        {children}
      </div>
    </div>
  );
}
