import { useAuth } from '#services/account/account';
import { entryLink, entryTitle, useExternalUrl } from '#services/account/menu';
import { webUrl } from '#services/links/web-url';
import { Link } from '#services/navigation/navigate';
import { MENU_ACTIONS, routeOfMenuId } from '#routes/table';
import { ExternalLink } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { togglePanel, useOverlays } from '../overlay-state';
import { isSearchPage } from '../search/opt-in';
import { startRoleConsole } from '../sso/start';
import { useCurrentPage } from '../useCurrentPage';
import { EntryLabel, type EntryProps } from './EntryLabel';
import styles from './SideMenu.module.css';

// `scrollIntoView` would also move the place where the first Tab starts.
function reveal(link: HTMLElement | null) {
  const list = link?.closest('nav > ul');
  if (!link || !list) return;
  // Measured by the browser after its own layout: asking now would force one at start-up.
  const observer = new IntersectionObserver(
    ([seen]) => {
      observer.disconnect();
      const below = seen?.rootBounds ? seen.boundingClientRect.bottom - seen.rootBounds.bottom : 0;
      if (below > 0) list.scrollBy(0, below);
    },
    { root: list },
  );
  observer.observe(link);
  return () => observer.disconnect();
}

/** A menu entry without children: a page, an outside link or one of the two actions. */
export function Entry(props: EntryProps) {
  const { entry, collapsed } = props;
  const { t } = useTranslation('shell');
  const { panel } = useOverlays();
  const auth = useAuth();
  const page = useCurrentPage();
  const externalUrl = useExternalUrl();
  const route = routeOfMenuId(entry.id);
  // Search results belong to the Search entry unless the menu lists them by themselves.
  const showsResults =
    isSearchPage(route) && isSearchPage(page.route) && page.entry?.sidebar === false;
  const isCurrent = (page.route?.menuKey ?? page.route?.listedUnder) === entry.id || showsResults;
  const url = route?.external ? externalUrl(route) : webUrl(entry.link);

  const label = <EntryLabel {...props} />;
  const outside = (
    <ExternalLink size={13} className={styles.end} role="img" aria-label={t('newWindow')} />
  );
  const shared = {
    className: styles.entry,
    title: collapsed ? entryTitle(entry) : undefined,
    'data-pendo': entry.pendo,
  };

  if (entry.id === MENU_ACTIONS.companion) {
    return (
      <button
        type="button"
        {...shared}
        aria-expanded={panel === 'aidialog'}
        onClick={() => togglePanel('aidialog')}
      >
        {label}
      </button>
    );
  }
  if (entry.id === MENU_ACTIONS.roleConsole) {
    return (
      <button type="button" {...shared} onClick={startRoleConsole}>
        {label}
        {outside}
      </button>
    );
  }
  if (url)
    return (
      <a {...shared} href={url} target="_blank" rel="noopener noreferrer">
        {label}
        {outside}
      </a>
    );
  if (!route)
    return (
      <span {...shared} className={styles.dead} title={t('notConnected.title')}>
        {label}
      </span>
    );
  return (
    <Link
      {...shared}
      ref={isCurrent ? reveal : undefined}
      to={entryLink(route, auth)}
      aria-current={isCurrent ? 'page' : undefined}
    >
      {label}
    </Link>
  );
}
