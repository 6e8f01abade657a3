import { links } from '#routes/links';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { LinkIfAllowed } from '#services/links/LinkIfAllowed';
import { useUrlState } from '#services/lists/useUrlState';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { useTranslation } from 'react-i18next';
import styles from './timeline.module.css';

const ALERTS_NAMED = 5;

/** The alerts that hold a line's event. A long one says on its last line how much is folded away. */
export function LineAlerts({ alerts }: Pick<Schemas['CaseLine'], 'alerts'>) {
  const { t } = useTranslation(['cases', 'toCase']);
  const { params, update } = useUrlState();
  const named = alerts.filter(({ omitted }, place) => place < ALERTS_NAMED || omitted);
  const unfold = (id: string) => update({ unfold: id, page: params.getAll('page') });
  return (
    <div className={styles.alerts}>
      {named.map((alert) => (
        <Inline key={alert.id} gap={6}>
          <ScoreBadge alert={alert} />
          <LinkIfAllowed to={links.alert(alert.id)}>{alert.name}</LinkIfAllowed>
          {alert.omitted && (
            <Muted small>{t('timeline.omittedHere', { count: alert.omitted })}</Muted>
          )}
          {alert.omitted && params.get('unfold') !== alert.id && (
            <Button variant="link" size="small" onClick={() => unfold(alert.id)}>
              {t('timeline.unfold')}
            </Button>
          )}
        </Inline>
      ))}
      {alerts.length > named.length && (
        <Muted small>{t('toCase:others', { number: alerts.length - named.length })}</Muted>
      )}
    </div>
  );
}
