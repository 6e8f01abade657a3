import { useOnlyEvents } from '#services/account/offers';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { useTrail } from '#services/drawer/useTrail';
import { VerdictBadge } from '#services/drawer/VerdictBadge';
import { describeError } from '#services/errors/describe-error';
import { Link } from '#services/navigation/navigate';
import { stateOf, type Finding } from '@parapet/domain/handover/finding';
import { isRange, stepForIndicator, type Indicator } from '@parapet/domain/indicators/indicator';
import { Badge } from '@parapet/ui/content/Badge';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { Button, buttonClass } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Inline } from '@parapet/ui/layout/Inline';
import { Stack } from '@parapet/ui/layout/Stack';
import { useTranslation } from 'react-i18next';
import { bothForms, typeOf, useUnseenStep } from './indicators';
import { LastSeen } from './LastSeen';
import { ObjectNames } from './ObjectNames';
import styles from './search.module.css';
import { useMatch } from './useMatch';

function Opener({ indicator, match }: { indicator: Indicator; match?: Finding }) {
  const { t } = useTranslation('search');
  const { linkTo } = useTrail();
  const unseenStep = useUnseenStep();
  // An email address has no profile of its own, so its domain stands in.
  const isAddress = indicator.type === 'email';
  const found = match?.object ?? (isAddress ? match?.site : undefined);
  const unfound = match ? unseenStep(indicator) : stepForIndicator(indicator);
  const step = found ? { kind: found.kind, id: found.id } : unfound;
  // Nobody has anything on a range, or on an unseen private address.
  if (isRange(indicator) || (match && !found && !step.context)) return null;
  const action =
    isAddress && step.kind === 'domain' ? 'openDomain' : step.context ? 'external' : 'open';
  return (
    <Link className={buttonClass('secondary')} to={linkTo(step)}>
      {t(`reading.${action}`)}
    </Link>
  );
}

function Whereabouts({ match: { site, seenAs, object, addresses, hosts } }: { match: Finding }) {
  const { t } = useTranslation('search');
  const near = seenAs ? object : site;
  if (!near && !addresses?.total && !hosts) return null;
  return (
    <Inline gap={12} wrap>
      {near && <Muted>{t(seenAs ? 'reading.subdomain' : 'reading.site')}</Muted>}
      {near && <ObjectLink object={near} />}
      {site?.verdict && site.verdict !== 'unknown' && <VerdictBadge verdict={site.verdict} />}
      {!!addresses?.total && <Muted>{t('lookup.addresses', { count: addresses.total })}</Muted>}
      {!!addresses?.total && <ObjectNames list={addresses} first={3} />}
      {hosts && <Muted>{t('lookup.hosts')}</Muted>}
      {hosts && <ObjectNames list={hosts} first={3} />}
    </Inline>
  );
}

/** An indicator of the search, and whether it was ever seen, in any period. */
export function Reading({ indicator, isPart }: { indicator: Indicator; isPart?: boolean }) {
  const { t } = useTranslation(['search', 'common']);
  const onlyEvents = useOnlyEvents();
  const { match, error, retry } = useMatch(indicator);
  const state = match && stateOf(match);
  const object = match?.object;
  const label = t(isPart ? 'reading.part' : 'reading.label');

  return (
    <Card>
      <div role="group" aria-label={label}>
        <Stack gap={8}>
          <Inline gap={12} wrap>
            <Muted>{label}</Muted>
            <Badge tone="info">{t(`common:indicator.${typeOf(indicator)}`)}</Badge>
            <span className={styles.reading}>
              <Mono>{bothForms(indicator)}</Mono>
            </span>
            {state === 'unseen' && (
              <Muted>{t(onlyEvents ? 'logs.unseen' : 'reading.unseen')}</Muted>
            )}
            {state === 'unchecked' && <Muted>{t('lookup.unchecked')}</Muted>}
            {object?.verdict && object.verdict !== 'unknown' && (
              <VerdictBadge verdict={object.verdict} />
            )}
            {object?.lastSeen && (
              <Muted>
                {t('column.lastSeen')} <LastSeen time={object.lastSeen} />
              </Muted>
            )}
            <Opener indicator={indicator} match={match} />
          </Inline>
          {match && <Whereabouts match={match} />}
          {error && (
            <Inline role="alert" gap={12} wrap>
              {t('reading.failed')} {describeError(error)}
              <Button onClick={retry}>{t('common:retry')}</Button>
            </Inline>
          )}
        </Stack>
      </div>
    </Card>
  );
}
