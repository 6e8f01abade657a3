import { api } from '#services/api/client';
import { useTrail } from '#services/drawer/useTrail';
import { VerdictBadge } from '#services/drawer/VerdictBadge';
import { useOnlyEvents } from '#services/account/offers';
import { Link } from '#services/navigation/navigate';
import { ApiError } from '@parapet/api-contract';
import { stepForIndicator, type Indicator } from '@parapet/domain/indicators/indicator';
import { Badge } from '@parapet/ui/content/Badge';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Inline } from '@parapet/ui/layout/Inline';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { useTranslation } from 'react-i18next';
import { bothForms, useUnseenStep } from './indicators';
import { LastSeen } from './LastSeen';
import styles from './search.module.css';

/** The indicator that a search was read as, and whether it was ever seen, in any period. */
export function Reading({ indicator }: { indicator: Indicator }) {
  const { t } = useTranslation(['search', 'common']);
  const { linkTo } = useTrail();
  const onlyEvents = useOnlyEvents();
  const unseenStep = useUnseenStep();
  // An email address has no profile, so it is its domain that is asked about and opened.
  const isAddress = indicator.type === 'email';
  const own = stepForIndicator(indicator);
  const summary = api.useQuery('post', '/ui/ext/v1/objects/summary', { body: own });

  const found = summary.data?.object;
  const object = isAddress ? undefined : found;
  const isUnseen = summary.error instanceof ApiError && summary.error.status === 404;
  const step = found ? { kind: found.kind, id: found.id } : isUnseen ? unseenStep(indicator) : own;
  const action = isAddress ? 'openDomain' : step.context ? 'external' : 'open';
  // Nobody has anything on an unseen private address.
  const hasMore = !isUnseen || step.context !== undefined;

  return (
    <Card>
      <Inline role="group" aria-label={t('reading.label')} gap={12} wrap>
        <Muted>{t('reading.label')}</Muted>
        <Badge tone="info">{t(`common:indicator.${indicator.type}`)}</Badge>
        <span className={styles.reading}>
          <Mono>{bothForms(indicator)}</Mono>
        </span>
        {isUnseen && !isAddress && (
          <Muted>{t(onlyEvents ? 'logs.unseen' : 'reading.unseen')}</Muted>
        )}
        {object?.verdict && object.verdict !== 'unknown' && (
          <VerdictBadge verdict={object.verdict} />
        )}
        {object?.lastSeen && (
          <Muted>
            {t('column.lastSeen')} <LastSeen time={object.lastSeen} />
          </Muted>
        )}
        {hasMore && (
          <Link className={buttonClass('secondary')} to={linkTo(step)}>
            {t(`reading.${action}`)}
          </Link>
        )}
      </Inline>
    </Card>
  );
}
