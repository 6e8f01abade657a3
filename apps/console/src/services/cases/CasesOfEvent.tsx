import { links } from '#routes/links';
import { Muted } from '@parapet/ui/content/Muted';
import { Inline } from '@parapet/ui/layout/Inline';
import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { LinkIfAllowed } from '#services/links/LinkIfAllowed';
import styles from './cases.module.css';

export function CasesOfEvent({ eventId }: { eventId: string }) {
  const { t } = useTranslation('toCase');
  const query = api.useQuery('get', '/ui/ext/v1/cases', { params: { query: { eventId } } });
  const { items = [] } = query.data ?? {};
  return (
    <Inline className={styles.pinnedIn}>
      {query.isError && <Muted>{t('pinsUnknown')}</Muted>}
      {items.length > 0 && <Muted>{t('pinnedIn')}</Muted>}
      {items.map(({ id }) => (
        <LinkIfAllowed key={id} to={links.case(id)}>
          {id}
        </LinkIfAllowed>
      ))}
    </Inline>
  );
}
