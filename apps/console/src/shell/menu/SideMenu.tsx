import { useMenu } from '#services/account/account';
import { entryTitle, useMayOpen } from '#services/account/menu';
import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { findEntry, listedItems } from '@parapet/domain/session/access';
import { clsx } from 'clsx';
import { ChevronRight, CircleHelp, PanelLeftClose, PanelLeftOpen } from 'lucide-react';
import { memo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { lastMenuKey } from '../remembered';
import { useCurrentPage } from '../useCurrentPage';
import { collapse, useMenuCollapsed } from './collapsed';
import { Entry } from './Entry';
import { EntryLabel } from './EntryLabel';
import styles from './SideMenu.module.css';

export const SideMenu = memo(function SideMenu() {
  const { t } = useTranslation('shell');
  const menu = useMenu();
  const items = listedItems(menu);
  const { entry, parent } = useCurrentPage();
  const currentParent = parent?.id;
  const mayOpen = useMayOpen();
  const collapsed = useMenuCollapsed();
  // A choice holds until the user moves to another part of the menu.
  const [opened, setOpened] = useState(() => ({
    from: currentParent,
    // On a page that the menu does not list, it stays as the user left it.
    id:
      currentParent ??
      (entry && entry.sidebar !== false ? undefined : findEntry(menu, lastMenuKey())?.parent?.id),
  }));
  if (opened.from !== currentParent) setOpened({ from: currentParent, id: currentParent });

  function toggleParent(id: number) {
    setOpened({ from: currentParent, id: opened.id === id && !collapsed ? undefined : id });
    if (collapsed) collapse(false);
  }

  const CollapseIcon = collapsed ? PanelLeftOpen : PanelLeftClose;
  return (
    <nav aria-label={t('mainMenu')} className={clsx(styles.menu, collapsed && styles.collapsed)}>
      <ul className={styles.items}>
        {items.map((item) => {
          const isOpen = opened.id === item.id && !collapsed;
          return (
            <li key={item.id}>
              {item.children ? (
                <button
                  type="button"
                  className={clsx(
                    styles.entry,
                    item.id === currentParent && !isOpen && styles.holdsCurrent,
                  )}
                  title={collapsed ? entryTitle(item) : undefined}
                  data-pendo={item.pendo}
                  aria-expanded={isOpen}
                  onClick={() => toggleParent(item.id)}
                >
                  <EntryLabel entry={item} collapsed={collapsed} />
                  <ChevronRight
                    size={14}
                    className={clsx(styles.end, isOpen && styles.turned)}
                    aria-hidden
                  />
                </button>
              ) : (
                <Entry entry={item} collapsed={collapsed} />
              )}
              {isOpen && (
                <ul className={styles.children}>
                  {item.children?.map((child) => (
                    <li key={child.id}>
                      <Entry entry={child} nested />
                    </li>
                  ))}
                </ul>
              )}
            </li>
          );
        })}
      </ul>
      <div className={styles.footer}>
        {mayOpen(links.started()) && (
          <Link to={links.started()} className={styles.entry}>
            <CircleHelp size={16} aria-hidden />
            <span className={styles.label}>{t('help')}</span>
          </Link>
        )}
        <button type="button" className={styles.entry} onClick={() => collapse(!collapsed)}>
          <CollapseIcon size={16} aria-hidden />
          <span className={styles.label}>{t(collapsed ? 'expand' : 'collapse')}</span>
        </button>
      </div>
    </nav>
  );
});
