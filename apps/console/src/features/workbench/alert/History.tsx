import { links } from '#routes/links';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { Link } from '#services/navigation/navigate';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { useTranslation } from 'react-i18next';
import { AlertStatus } from '../AlertStatus';
import styles from '../queue/work.module.css';

const useHistory = (id: string) =>
  api.useQuery(
    'get',
    '/ui/ext/v1/alerts/{id}/history',
    { params: { path: { id } } },
    { staleTime: 0 },
  );

const Reason = ({ text }: { text?: string }) => text && <q>{revealControls(text)}</q>;

/** How the other alerts of this one's rule were judged. */
export function EarlierVerdicts({ id }: { id: string }) {
  const { t } = useTranslation(['queue', 'workbench']);
  const format = useFormat();
  return (
    <Loaded
      query={useHistory(id)}
      isEmpty={({ earlier }) => earlier.counts.length === 0}
      empty={<Muted>{t('history.noVerdicts')}</Muted>}
    >
      {({ earlier: { counts, latest } }) => (
        <div>
          <p>
            <Muted>{t('history.onRule')}</Muted>{' '}
            {counts
              .map(
                ({ verdict, count }) =>
                  `${format.number(count)} × ${t(`workbench:verdict.${verdict}`)}`,
              )
              .join(' · ')}
          </p>
          <ul className={styles.entries}>
            {latest.map((alert) => (
              <li key={alert.id}>
                <span>
                  <AlertStatus alert={alert} /> <Link to={links.alert(alert.id)}>{alert.id}</Link>{' '}
                  {alert.mainObject && <bdi>{revealControls(alert.mainObject.name)}</bdi>}
                </span>
                <Reason text={alert.verdictReason} />
                {alert.closedBy && (
                  <Muted small>{`${alert.closedBy} · ${format.dateTime(alert.closedAt)}`}</Muted>
                )}
              </li>
            ))}
          </ul>
        </div>
      )}
    </Loaded>
  );
}

/** An alert's own changes, the newest first. */
export function Changes({ id }: { id: string }) {
  const { t } = useTranslation(['queue', 'workbench']);
  const format = useFormat();
  const stateIn = ({ status, verdict }: Schemas['TriageState']) =>
    verdict ? t(`workbench:verdict.${verdict}`) : status && t(`workbench:status.${status}`);
  const ownerIn = ({ owner }: Schemas['TriageState']) => owner ?? t('workbench:unassigned');
  return (
    <Loaded
      query={useHistory(id)}
      freshness={null}
      isEmpty={({ changes }) => changes.length === 0}
      empty={<Muted>{t('history.none')}</Muted>}
    >
      {({ changes }) => (
        <ol className={styles.entries} reversed>
          {[...changes].reverse().map(({ time, actor, before, after, isUndo }, index) => (
            <li key={index}>
              {[stateIn, ownerIn].map(
                (read, at) =>
                  read(before) !== read(after) && (
                    <span key={at}>{`${read(before)} → ${read(after)}`}</span>
                  ),
              )}
              {after.reason !== before.reason && <Reason text={after.reason} />}
              <Muted small>
                {[actor, format.dateTime(time), isUndo && t('history.undo')]
                  .filter(Boolean)
                  .join(' · ')}
              </Muted>
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}
