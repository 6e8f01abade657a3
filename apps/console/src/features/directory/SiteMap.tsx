import { Link } from '#services/navigation/navigate';
import { AREAS } from '#routes/table';
import { useTranslation } from 'react-i18next';
import styles from './SiteMap.module.css';
import type { Listing } from './useDirectory';

// Nobody chooses to go to these.
const NOT_DESTINATIONS = ['/', '/users/403', '/users/maintenance', '/users/logout'];

/** The pages that work for this user, by area. */
export function SiteMap({ listings }: { listings: Listing[] }) {
  const { t } = useTranslation('routes');
  const working = listings.filter(
    ({ path, state }) =>
      ['builtIn', 'module', 'external'].includes(state) && !NOT_DESTINATIONS.includes(path),
  );
  return (
    <div className={styles.areas}>
      {AREAS.map((area) => {
        const pages = working.filter(({ route }) => route.area === area);
        return (
          pages.length > 0 && (
            <div key={area}>
              <h2 className={styles.area}>{t(`area.${area}`)}</h2>
              <ul className={styles.pages}>
                {pages.map(({ path, title }) => (
                  <li key={path}>
                    <Link to={path}>{title}</Link>
                  </li>
                ))}
              </ul>
            </div>
          )
        );
      })}
    </div>
  );
}
