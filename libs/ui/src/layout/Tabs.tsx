import { TabPanel, TabView } from 'primereact/tabview';
import type { KeyboardEvent, ReactNode } from 'react';
import styles from './Tabs.module.css';

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: string; count?: number }[];
  value: Id;
  onChange: (id: NoInfer<Id>) => void;
  /** The content of the selected tab. */
  children: ReactNode;
}

/** TabView's arrow keys only move the focus. The tab that they reach is chosen as well. */
function chooseFocused({ currentTarget }: KeyboardEvent) {
  const focused = document.activeElement;
  if (focused !== currentTarget && focused instanceof HTMLElement && focused.role === 'tab')
    focused.click();
}

/** Alt with an arrow is the browser's Back and Forward, which TabView would swallow. */
function leaveToBrowser(event: KeyboardEvent) {
  if ((event.altKey || event.metaKey) && event.key.startsWith('Arrow')) event.stopPropagation();
}

const TAB_PARTS = {
  headerAction: { className: styles.tab, onKeyDown: chooseFocused },
  content: { className: styles.panel, tabIndex: 0 },
};

export function Tabs<Id extends string>({ label, tabs, value, onChange, children }: TabsProps<Id>) {
  const selected = Math.max(
    0,
    tabs.findIndex((tab) => tab.id === value),
  );
  return (
    <TabView
      unstyled
      activeIndex={selected}
      onTabChange={({ index }) => tabs[index] && onChange(tabs[index].id)}
      pt={{
        root: { className: styles.tabs },
        nav: { className: styles.list, 'aria-label': label, onKeyDownCapture: leaveToBrowser },
        inkbar: { hidden: true },
        panelContainer: { className: styles.contents },
      }}
    >
      {tabs.map((tab) => (
        <TabPanel key={tab.id} header={<Title {...tab} />} pt={TAB_PARTS}>
          {children}
        </TabPanel>
      ))}
    </TabView>
  );
}

function Title({ label, count }: { label: string; count?: number }) {
  if (count === undefined) return label;
  return (
    <>
      {label}{' '}
      <span className={styles.count}>
        {count.toLocaleString(document.documentElement.lang || undefined)}
      </span>
    </>
  );
}
