import { links } from '#routes/links';
import { Loaded } from '#services/api/Loaded';
import { AlertCases } from '#services/cases/HoldingCases';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { EventList } from '#services/events/EventList';
import { Link } from '#services/navigation/navigate';
import { AlertRuleActions } from '#services/rules/AlertRuleActions';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { techniqueTitle } from '@parapet/domain/objects/techniques';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Muted } from '@parapet/ui/content/Muted';
import { Inline } from '@parapet/ui/layout/Inline';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { inAlert } from '../../alert-values';
import { alertQuery } from '../../alert/alert-query';
import { AlertActions } from '../../alert/AlertActions';
import { Changes, EarlierVerdicts } from '../../alert/History';
import prose from '../../workbench.module.css';
import type { Alert } from '../desk';
import { usersIn } from '../users-in';
import styles from '../work.module.css';
import { Unseen } from './Unseen';

const EVENTS_SHOWN = 3;

function Facts({ alert }: { alert: Schemas['Alert'] }) {
  const { t } = useTranslation(['workbench', 'common', 'alert']);
  const format = useFormat();
  const { id, mainObject, matchCount, firstSeen, lastSeen, rule, verdictReason } = alert;
  const rows = [
    { label: t('columns.reason'), value: verdictReason && revealControls(verdictReason) },
    {
      label: t('mainObject'),
      value: mainObject && <ObjectLink object={inAlert(id, mainObject)} />,
    },
    { label: t('columns.user'), value: revealControls(usersIn(alert)) },
    { label: t('matches'), value: matchCount && format.number(matchCount) },
    { label: t('columns.firstSeen'), value: firstSeen !== lastSeen && format.dateTime(firstSeen) },
    { label: t('lastSeen'), value: format.dateTime(lastSeen) },
    { label: t('common:techniques.title'), value: alert.techniques.map(techniqueTitle).join(', ') },
    {
      label: t('alert:rule.falsePositives'),
      value: revealControls(rule?.falsePositives?.join('; ') ?? ''),
    },
    { label: t('alert:rule.authorOf'), value: rule?.author },
  ];
  return <DescriptionList items={rows.filter(({ value }) => value)} />;
}

/** What a verdict rests on. `seen` is the alert as it was when the user came to it. */
export function Evidence({ seen }: { seen: Alert }) {
  const { t } = useTranslation(['queue', 'workbench', 'alert']);
  const query = useQuery(alertQuery(seen.id));
  return (
    <div className={styles.evidence} role="group" aria-label={t('preview.evidence')}>
      <Loaded query={query} empty={<Muted>{t('alert:gone.title')}</Muted>}>
        {(alert) => {
          const total = alert.matchCount ?? alert.timeline.length;
          return (
            <>
              <Unseen seen={seen} latest={alert} />
              <p className={prose.prose}>
                {revealControls((alert.rule?.description ?? alert.summary).trim())}
              </p>
              <Facts alert={alert} />
              <Inline gap={8} wrap>
                <AlertActions alert={alert} />
                <AlertRuleActions alert={alert} />
              </Inline>
              <h3>{t('alert:timeline')}</h3>
              {alert.timeline.length === 0 && <Muted>{t('alert:noEvents')}</Muted>}
              <EventList
                events={alert.timeline.slice(0, EVENTS_SHOWN)}
                toStep={(object) => inAlert(alert.id, object)}
              />
              {total > EVENTS_SHOWN && (
                <Link to={links.alert(alert.id)}>{t('preview.allEvents', { count: total })}</Link>
              )}
              <h3>{t('history.earlier')}</h3>
              <EarlierVerdicts id={alert.id} />
              <h3>{t('history.title')}</h3>
              <Changes id={alert.id} />
              {alert.notes.length > 0 && (
                <Link to={links.alert(alert.id)}>
                  {t('preview.notes', { count: alert.notes.length })}
                </Link>
              )}
              <AlertCases alert={alert} />
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
