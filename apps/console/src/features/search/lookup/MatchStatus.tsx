import { ObjectLink } from '#services/drawer/ObjectLink';
import { VerdictBadge } from '#services/drawer/VerdictBadge';
import type { Schemas } from '@parapet/api-contract';
import { stateOf } from '@parapet/domain/handover/finding';
import { Muted } from '@parapet/ui/content/Muted';
import { useTranslation } from 'react-i18next';
import { ObjectNames } from '../ObjectNames';
import styles from '../search.module.css';

/** Whether an indicator was seen, and as what. */
export function MatchStatus({ match }: { match: Schemas['IndicatorMatch'] }) {
  const { t } = useTranslation('search', { keyPrefix: 'lookup' });
  const { indicator, object, site, addresses, seenAs } = match;
  if (stateOf(match) === 'unchecked') return t('unchecked');
  if (site) {
    return (
      <span className={styles.names}>
        {t('site')} <ObjectLink object={site} />
        {(site.verdict === 'high' || site.verdict === 'medium') && (
          <VerdictBadge verdict={site.verdict} />
        )}
      </span>
    );
  }
  if (!object) return <Muted>{t('unseen')}</Muted>;
  if (addresses) {
    return (
      <span className={styles.names}>
        {t('addresses', { count: addresses.total })} <ObjectNames list={addresses} first={1} />
      </span>
    );
  }
  if (seenAs) return t('subdomain', { name: object.name });
  const isNamesake =
    (object.kind === indicator.type && object.kind !== 'email') || object.name === indicator.value;
  return isNamesake ? t('seen') : t('seenAs', { name: object.name });
}
