import { api, client } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { invalidate } from '#services/api/query-client';
import { RemoveButton } from '#services/lists/RemoveButton';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Mono } from '@parapet/ui/content/Mono';
import { Modal } from '@parapet/ui/layers/Modal';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Table, type Column } from '@parapet/ui/table/Table';
import { Bookmark } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { columnParameter, useHunt } from '../useHunt';
import { SAVED_HUNTS } from './SaveHunt';

type Saved = Schemas['SavedHunt'];

export function SavedList({ mayEdit, onClose }: { mayEdit: boolean; onClose: () => void }) {
  const { t } = useTranslation(['hunt', 'common']);
  const format = useFormat();
  const { update } = useHunt();
  const query = api.useQuery('get', SAVED_HUNTS, {}, { staleTime: 0 });

  function open({ q, columns, by, rarest }: Saved) {
    const column = columns && columnParameter(columns);
    update({ q, column, by, rarest: rarest ? '1' : undefined, view: undefined });
    onClose();
  }
  const removal: Column<Saved> = {
    id: 'remove',
    header: t('saved.remove'),
    width: 84,
    align: 'end',
    cell: ({ id, name }) => (
      <RemoveButton
        name={name}
        consequence={t('saved.removal')}
        remove={() =>
          client
            .DELETE('/ui/ext/v1/saved-hunts/{id}', { params: { path: { id } } })
            .finally(() => invalidate(SAVED_HUNTS))
        }
      />
    ),
  };
  const none = (
    <EmptyState icon={Bookmark} title={t('saved.none')}>
      {t('saved.hint')}
    </EmptyState>
  );

  return (
    <Modal
      title={t('saved.title')}
      width={920}
      flush
      onClose={onClose}
      closeLabel={t('common:close')}
    >
      <Loaded query={query} isEmpty={({ items }) => items.length === 0} empty={none}>
        {({ items }) => (
          <Table
            label={t('saved.title')}
            rows={items}
            rowKey={({ id }) => id}
            onRowClick={open}
            columns={[
              { id: 'name', header: t('saved.name'), cell: ({ name }) => name },
              { id: 'q', header: t('query'), cell: ({ q }) => <Mono>{q || '*'}</Mono> },
              { id: 'author', header: t('saved.author'), width: 160, cell: ({ author }) => author },
              {
                id: 'savedAt',
                header: t('saved.when'),
                width: 116,
                cell: ({ savedAt }) => format.date(savedAt),
              },
              ...(mayEdit ? [removal] : []),
            ]}
          />
        )}
      </Loaded>
    </Modal>
  );
}
