import { links } from '#routes/links';
import { useAuth } from '#services/account/account';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { Link } from '#services/navigation/navigate';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Disclosure } from '@parapet/ui/layout/Disclosure';
import { Inline } from '@parapet/ui/layout/Inline';
import { Stack } from '@parapet/ui/layout/Stack';
import { FolderPlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { LinkedAlerts } from './LinkedAlerts';
import styles from './Suggestions.module.css';
import { useAccept } from './useAccept';
import { useLinkText } from './useLinkText';

const PLACES_SHOWN = 6;

export function SuggestionCard({ incident }: { incident: Schemas['SuggestedIncident'] }) {
  const { t } = useTranslation('incidents');
  const { dateTime } = useFormat();
  const { summarise } = useLinkText();
  const mayEdit = useAuth().rights.workbench?.edit === 1;
  const { accept, isPending } = useAccept(incident);
  const { name, alerts, places, hubs, newAlertIds, firstSeen, lastSeen, case: known } = incident;

  const action = mayEdit && (
    <Button variant="primary" icon={FolderPlus} busy={isPending} onClick={accept}>
      {known ? t('addTo', { count: newAlertIds.length, id: known.id }) : t('makeCase')}
    </Button>
  );
  return (
    <Card title={name} actions={action}>
      <Stack gap={10}>
        <Inline gap={12}>
          <ScoreBadge alert={incident} />
          <strong>{t('alerts', { count: alerts.length })}</strong>
          <span>{`${dateTime(firstSeen)} – ${dateTime(lastSeen)}`}</span>
          {places.slice(0, PLACES_SHOWN).map((place) => (
            <ObjectLink key={`${place.kind}:${place.id}`} object={place} />
          ))}
          {places.length > PLACES_SHOWN && (
            <Muted>{t('morePlaces', { count: places.length - PLACES_SHOWN })}</Muted>
          )}
        </Inline>
        {known && (
          <div>
            {t('partlyIn')} <Link to={links.case(known.id)}>{`${known.id}: ${known.name}`}</Link>
          </div>
        )}
        <Muted>{summarise(incident.links)}</Muted>
        <Disclosure title={t('why')}>
          <Stack>
            <LinkedAlerts incident={incident} />
            {hubs.length > 0 && <strong>{t('hubs.title')}</strong>}
            <ul className={styles.hubs} hidden={hubs.length === 0}>
              {hubs.map(({ object, reason, machines }) => (
                <li key={`${object.kind}:${object.id}`}>
                  <ObjectLink object={object} />
                  <Muted>{t(`hubs.${reason}`, { machines })}</Muted>
                </li>
              ))}
            </ul>
          </Stack>
        </Disclosure>
      </Stack>
    </Card>
  );
}
