import { links } from '#routes/links';
import { api, client } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { useMayEditCases } from '#services/cases/ask-for-case';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { LinkIfAllowed } from '#services/links/LinkIfAllowed';
import { RemoveButton } from '#services/lists/RemoveButton';
import { PAGE_SIZE, useUrlState } from '#services/lists/useUrlState';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Badge } from '@parapet/ui/content/Badge';
import { Muted } from '@parapet/ui/content/Muted';
import { Inline } from '@parapet/ui/layout/Inline';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { keepPreviousData } from '@tanstack/react-query';
import { Crosshair } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { refreshCases, type Case } from '../case-data';
import styles from '../cases.module.css';
import { PageOf } from '../parts/PageOf';

function Alert({ caseId, alert }: { caseId: string; alert: Schemas['AlertSummary'] }) {
  const { t } = useTranslation('cases');
  const format = useFormat();
  const { id, name, status, owner, mainObject, matchCount, firstSeen } = alert;
  const matches = matchCount !== undefined && t('alerts.matches', { count: matchCount });
  const request = { params: { path: { id: caseId } }, body: { alertIds: [id] } };
  return (
    <li className={styles.item}>
      <div className={styles.score}>
        <ScoreBadge alert={alert} />
      </div>
      <div className={styles.grow}>
        <LinkIfAllowed to={links.alert(id)}>{name}</LinkIfAllowed>
        <Inline>
          {mainObject && <ObjectLink object={mainObject} />}
          <Muted small>
            {[id, format.dateTime(firstSeen), matches, owner?.name].filter(Boolean).join(' · ')}
          </Muted>
        </Inline>
      </div>
      <Badge tone={status === 'closed' ? 'neutral' : 'info'}>
        {t(alert.verdict ? `verdict.${alert.verdict}` : `alerts.status.${status}`)}
      </Badge>
      {useMayEditCases() && (
        <RemoveButton
          name={id}
          consequence={t('alerts.removal')}
          remove={(headers) =>
            client
              .POST('/ui/ext/v1/cases/{id}/alerts/remove', { ...request, headers })
              .then(refreshCases)
          }
        />
      )}
    </li>
  );
}

export function Alerts({ held }: { held: Case }) {
  const { t } = useTranslation('cases');
  const { offset } = useUrlState();
  const query = api.useQuery(
    'get',
    '/ui/ext/v1/cases/{id}/alerts',
    { params: { path: { id: held.id }, query: { offset, limit: PAGE_SIZE } } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Loaded
      query={query}
      isEmpty={({ total }) => total === 0}
      empty={
        <EmptyState icon={Crosshair} title={t('alerts.none')}>
          {t('alerts.noneHint')}
        </EmptyState>
      }
    >
      {({ items, total }) => (
        <>
          <ul aria-label={t('tab.alerts')} className={styles.rows}>
            {items.map((alert) => (
              <Alert key={alert.id} caseId={held.id} alert={alert} />
            ))}
          </ul>
          <PageOf total={total} isTurning={query.isPlaceholderData} />
        </>
      )}
    </Loaded>
  );
}
