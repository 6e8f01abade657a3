import { links } from '#routes/links';
import { useAuth, useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { Link } from '#services/navigation/navigate';
import { useTranslation } from 'react-i18next';

const MOST_FIRST = { sort: 'hidden', order: 'desc' } as const;
const LIMIT = 100;

/** An empty queue is no all-clear while exceptions keep matches out of it. */
export function HiddenMatches() {
  const { t } = useTranslation('queue');
  const mayView = useAuth().rights.rules?.view === 1;
  const { data, isError } = api.useQuery(
    'get',
    '/ui/ext/v1/exceptions',
    { params: { query: { ...MOST_FIRST, limit: LIMIT } } },
    { enabled: useHasExtension('exceptions') && mayView, staleTime: 0 },
  );
  const count = data?.items.reduce((sum, { hidden }) => sum + hidden, 0) ?? 0;
  if (count === 0 && !isError) return null;
  const isPartial = data && data.total > LIMIT && data.items.every(({ hidden }) => hidden > 0);
  const counted = isPartial ? 'none.hiddenAtLeast' : 'none.hidden';
  return (
    <>
      {' '}
      <Link to={links.rulesTab('exceptions', MOST_FIRST)}>
        {isError ? t('none.hiddenUnknown') : t(counted, { count })}
      </Link>
    </>
  );
}
