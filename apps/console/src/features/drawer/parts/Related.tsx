import { useAuth, useHasExtension } from '#services/account/account';
import { Loaded } from '#services/api/Loaded';
import { useSummary } from '#services/drawer/useSummary';
import { VerdictBadge } from '#services/drawer/VerdictBadge';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { links } from '#routes/links';
import { useOffers } from '#services/account/offers';
import { Link } from '#services/navigation/navigate';
import { ApiError, type Schemas } from '@parapet/api-contract';
import type { Step } from '@parapet/domain/objects/trail';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import { useTranslation } from 'react-i18next';
import { Items } from './Items';
import styles from './parts.module.css';
import { Value } from './Value';

function Relations({ related, relatedTotal, relatedPartial, alerts }: Schemas['ObjectRelations']) {
  const { t } = useTranslation(['drawer', 'common']);
  const { risk } = useOffers();
  const seesAlerts = useAuth().rights.workbench?.view === 1;
  return (
    <>
      <Section title={t('related.title')}>
        {related.length === 0 && <Muted>{t('related.none')}</Muted>}
        <Items label={t('related.title')} items={related}>
          {({ kind, id, name, verdict }) => (
            <span className={styles.spread}>
              <Value text={name} kind={kind} id={id} />
              {risk && verdict === 'high' && <VerdictBadge verdict={verdict} />}
              <span className={styles.kind}>{t(`common:kind.${kind}`)}</span>
            </span>
          )}
        </Items>
        {relatedPartial ? (
          <Muted>{t('related.partial')}</Muted>
        ) : (
          relatedTotal > related.length && (
            <Muted>
              {t(risk ? 'related.cut' : 'evidence.cut', {
                shown: related.length,
                total: relatedTotal,
              })}
            </Muted>
          )
        )}
      </Section>
      {seesAlerts && alerts.length > 0 && (
        <Section title={t('related.alerts')}>
          <Items label={t('related.alerts')} items={alerts}>
            {(alert) => (
              <span className={styles.spread}>
                <Link to={links.alert(alert.id)}>{alert.name}</Link>
                {alert.status === 'closed' && <Muted>{t('related.closed')}</Muted>}
                <ScoreBadge alert={alert} />
              </span>
            )}
          </Items>
        </Section>
      )}
    </>
  );
}

/** The objects and alerts next to this one: the way through an incident. */
export function Related({ step }: { step: Step }) {
  const { t } = useTranslation('drawer');
  const summary = useSummary(step);
  if (!useHasExtension('search')) return null;
  const { data, error, isFetching } = summary;
  // Without its heading, a failure here would read as a second one of the panel above.
  const hasFailed = !data && !isFetching && error instanceof ApiError && error.status !== 404;
  const content = (
    <Loaded query={summary} skeleton={<></>} empty={<></>}>
      {(relations) => <Relations {...relations} />}
    </Loaded>
  );
  return (
    <div className={styles.related}>
      {hasFailed ? <Section title={t('related.title')}>{content}</Section> : content}
    </div>
  );
}
