import { useAuth } from '#services/account/account';
import { entryTitle, routeTitle } from '#services/account/menu';
import { useNameAtCustomer } from '#services/account/useNameAtCustomer';
import { moduleFor } from '#services/frames/modules';
import { useLastQuery } from '#services/lists/last-lists';
import { RESUMING } from '#services/navigation/history-state';
import { useDetailCrumb } from '#services/navigation/page-detail';
import { Link } from '#services/navigation/navigate';
import { routeOfMenuId } from '#routes/table';
import { Badge } from '@parapet/ui/content/Badge';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { brandKey } from '../account-traits';
import { isSearchPage } from '../search/opt-in';
import { useCurrentPage } from '../useCurrentPage';
import styles from './Header.module.css';

export function Breadcrumbs() {
  const { t } = useTranslation(['shell', 'routes']);
  const { route, entry, parent } = useCurrentPage();
  const named = useDetailCrumb();
  const auth = useAuth();
  // A module stands in the place of the page that would name it.
  const detail = route && moduleFor(auth, route.path) ? undefined : named;
  const brand = t(brandKey(auth));

  // An id that guards two routes names only the first.
  const list = route?.listedUnder && entry ? routeOfMenuId(entry.id) : route;
  const listQuery = useLastQuery(list?.path ?? '', useLocation().search);
  const isOwnEntry = entry && routeOfMenuId(entry.id) === list;
  const title = isOwnEntry ? entryTitle(entry) : route && routeTitle(route);
  const isTopLevel =
    route?.path === '/' || isSearchPage(route) || (entry && entry.sidebar !== false && !parent);
  const section = parent
    ? entryTitle(parent)
    : route && !isTopLevel && t(`routes:area.${route.area}`);
  const marker = entry?.comingSoon
    ? t('comingSoon')
    : (entry?.preview || parent?.preview) && t('preview');

  const subject = useNameAtCustomer(detail ?? title);
  useEffect(() => {
    document.title = [subject, detail && title, brand].filter(Boolean).join(' · ');
  }, [subject, detail, title, brand]);

  return (
    <nav aria-label={t('breadcrumbs')} className={styles.breadcrumbs}>
      <ol className={styles.crumbs}>
        {/* Three names do not fit, and the menu shows the section anyway. */}
        {section && section !== title && !detail && <li>{section}</li>}
        {list && detail && (
          <li>
            <Link
              to={{ pathname: list.path, search: listQuery }}
              state={RESUMING}
              className={styles.crumbLink}
            >
              {title}
            </Link>
          </li>
        )}
        <li aria-current="page">{detail ?? title}</li>
      </ol>
      {marker && <Badge tone="info">{marker}</Badge>}
    </nav>
  );
}
