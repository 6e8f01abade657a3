import { links } from '#routes/links';
import { useHasExtension } from '#services/account/account';
import { useMayOpen } from '#services/account/menu';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { Link } from '#services/navigation/navigate';
import { Badge } from '@parapet/ui/content/Badge';
import { Muted } from '@parapet/ui/content/Muted';
import { Card } from '@parapet/ui/layout/Card';
import { Inline } from '@parapet/ui/layout/Inline';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LastSeen } from './LastSeen';
import styles from './search.module.css';

/** The alert that has this id. Where there is none, or it cannot be asked for, the children. */
export function AlertReading({ id, children }: { id: string; children: ReactNode }) {
  const { t } = useTranslation('search');
  const mayOpen = useMayOpen();
  const enabled = useHasExtension('alerts') && mayOpen(links.alert(id));
  const init = { params: { path: { id } } };
  const alert = api.useQuery('get', '/ui/ext/v1/alerts/{id}', init, { enabled });
  if (!enabled) return children;

  return (
    <Loaded query={alert} empty={children}>
      {(found) => (
        <Card>
          <Inline role="group" aria-label={t('reading.label')} gap={12} wrap>
            <Muted>{t('reading.label')}</Muted>
            <Badge tone="info">{t('reading.alert')}</Badge>
            <span className={styles.reading}>
              <Link to={links.alert(found.id)}>{`${found.id}: ${found.name}`}</Link>
            </span>
            <Muted>
              {t('column.lastSeen')} <LastSeen time={found.lastSeen} />
            </Muted>
          </Inline>
        </Card>
      )}
    </Loaded>
  );
}
