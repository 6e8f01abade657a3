import { api } from '#services/api/client';
import { Freshness } from '#services/api/Freshness';
import { refreshSoon } from '#services/api/query-client';
import { Failure } from '#services/errors/Failure';
import { useLiveMessage } from '#services/live/messages';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Table } from '@parapet/ui/table/Table';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FEEDS, SilenceDialog } from './SilenceDialog';
import { useFeedColumns } from './useFeedColumns';
import { WebhookState } from './WebhookState';

/** The list of files below must stay in reach. Silent feeds come first. */
const FIRST_SHOWN = 5;

/** The senders and watched logs, and the webhook. A platform that has none shows nothing. */
export function LiveLogs({ mayEdit }: { mayEdit: boolean }) {
  const { t } = useTranslation('sources');
  const query = api.useQuery('get', FEEDS);
  useLiveMessage({ app: 'sources', type: 'feed' }, () =>
    refreshSoon(FEEDS, '/ui/ext/v1/sources', '/ui/ext/v1/coverage'),
  );
  const [showsAll, setShowsAll] = useState(false);
  const [edited, setEdited] = useState<Schemas['Feed']>();
  const columns = useFeedColumns(mayEdit ? setEdited : undefined);

  if (!query.data) {
    return (
      query.error && (
        <Card title={t('live.title')}>
          <Failure error={query.error} onRetry={() => void query.refetch()} />
        </Card>
      )
    );
  }
  const { feeds, webhook } = query.data;
  if (feeds.length === 0 && !webhook) return null;
  const toggle = feeds.length > FIRST_SHOWN && (
    <Button size="small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? t('live.showFewer') : t('live.showAll', { number: feeds.length })}
    </Button>
  );
  return (
    <Card title={t('live.title')} actions={toggle} flush>
      <Freshness query={query} />
      {feeds.length > 0 && (
        <Table
          label={t('live.title')}
          columns={columns}
          rows={showsAll ? feeds : feeds.slice(0, FIRST_SHOWN)}
          rowKey={({ id }) => id}
        />
      )}
      {webhook && <WebhookState {...webhook} />}
      {edited && <SilenceDialog feed={edited} onClose={() => setEdited(undefined)} />}
    </Card>
  );
}
