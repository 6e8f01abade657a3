import { links } from '#routes/links';
import { api } from '#services/api/client';
import { Link } from '#services/navigation/navigate';
import { usePeriod } from '#services/period/period';
import { boundsOf } from '@parapet/domain/time/period';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';

/** A search reads one exact phrase. Where that finds no object, the same text as a query may find events. */
export function AsHunt({ keyword }: { keyword: string }) {
  const { t } = useTranslation('search', { keyPrefix: 'asHunt' });
  const period = usePeriod();
  const { data } = api.useQuery('get', '/ui/ext/v1/hunt/events', {
    params: { query: { q: keyword, ...boundsOf(period), limit: 1 } },
  });
  const open = (
    <Link
      className={buttonClass(data?.total ? 'primary' : 'secondary', 'small')}
      to={links.hunt(keyword, period)}
    >
      {t('open')}
    </Link>
  );
  return (
    <Notice tone={data?.total ? 'warning' : 'info'} actions={open}>
      {data?.total ? t('found', { count: data.total }) : t('hint')}
    </Notice>
  );
}
