import { useMenu } from '#services/account/account';
import { api } from '#services/api/client';
import { entryTitle } from '#services/account/menu';
import { webUrl } from '#services/links/web-url';
import { links } from '#routes/links';
import { routeOfMenuId } from '#routes/table';
import { allowedMenuIds, findEntry } from '@parapet/domain/session/access';
import { Spinner } from '@parapet/ui/states/Spinner';
import { useTranslation } from 'react-i18next';
import styles from '../Shell.module.css';
import { OutsidePage } from './ExternalPage';
import { Redirect } from './Redirect';

/** Goes to the user's saved landing page, or to the started page with the reason why not. */
export function Landing() {
  const { t } = useTranslation();
  const menu = useMenu();
  const saved = api.useQuery('get', '/ui/uic/v3/setting/landingPage');

  if (saved.isFetching) {
    return (
      <div className={styles.waiting} role="status" aria-label={t('loading')}>
        <Spinner />
      </div>
    );
  }
  if (saved.isError) return <Redirect to={links.started(6)} />;
  const id = saved.data?.id;
  if (id === undefined) return <Redirect to={links.started(3)} />;

  const entry = allowedMenuIds(menu).has(id) ? findEntry(menu, id)?.entry : undefined;
  const url = webUrl(entry?.link);
  if (entry && url) return <OutsidePage title={entryTitle(entry)} url={url} />;
  return <Redirect to={(entry && routeOfMenuId(id)?.path) ?? links.started(5)} />;
}
