import { links } from '#routes/links';
import { useAuth } from '#services/account/account';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { Link } from '#services/navigation/navigate';
import { Muted } from '@parapet/ui/content/Muted';
import { Inline } from '@parapet/ui/layout/Inline';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { ListChecks } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { AlertStatus } from '../../AlertStatus';
import { asKnown, useDesk } from '../desk';
import styles from '../work.module.css';
import { Evidence } from './Evidence';
import { Judge } from './Judge';
import { useRowFocus } from './useRowFocus';

/** The current alert beside the list. Its head comes from the row, so it is there with the key. */
export function Preview() {
  const { t } = useTranslation('queue');
  const mayEdit = useAuth().rights.workbench?.edit === 1;
  const current = useDesk((state) => state.current);
  const known = useDesk((state) => current && state.known[current.id]);
  const hasRows = useDesk(({ rows }) => rows.length > 0);
  const alert = current && asKnown(current, known);
  useRowFocus(current?.id);

  return (
    <section aria-label={t('preview.label')} className={styles.preview}>
      {alert ? (
        <header className={styles.head} aria-live="polite">
          <h2 title={alert.name}>
            <Link to={links.alert(alert.id)}>{alert.name}</Link>
          </h2>
          <Inline gap={8}>
            <ScoreBadge alert={alert} />
            <AlertStatus alert={alert} />
            <Muted>{[alert.id, alert.owner?.name].filter(Boolean).join(' · ')}</Muted>
          </Inline>
        </header>
      ) : (
        <EmptyState icon={ListChecks} title={t(hasRows ? 'preview.end' : 'preview.none')}>
          {hasRows && t('preview.endHint')}
        </EmptyState>
      )}
      {mayEdit && <Judge alert={alert} />}
      {current && <Evidence key={current.id} seen={current} />}
    </section>
  );
}
