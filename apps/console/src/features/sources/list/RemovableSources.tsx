import type { List } from '#services/lists/list-types';
import { ListTable } from '#services/lists/ListTable';
import { readAllPages } from '#services/lists/read-all-pages';
import { useList } from '#services/lists/useList';
import { toastError } from '#services/overlays/toasts';
import { Button } from '@parapet/ui/controls/Button';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../sources.module.css';
import { RemoveDialog } from './RemoveDialog';
import type { Source } from './source';

interface RemovableSourcesProps {
  list: List<'/ui/ext/v1/sources'>;
  empty: ReactNode;
}

/** The list for someone who may remove imports: one, those ticked, or all that the filters leave. */
export function RemovableSources({ list, empty }: RemovableSourcesProps) {
  const { t } = useTranslation('sources');
  const { query, readPage } = useList(list);
  const [asked, ask] = useState<Source[]>();
  // Ticks belong to the filters that they were made under, so that none is removed unseen.
  const filters = JSON.stringify({ ...query, sort: undefined, order: undefined });
  const [ticks, setTicks] = useState({ filters, sources: [] as Source[] });
  if (ticks.filters !== filters) setTicks({ filters, sources: [] });
  const ticked = ticks.sources;
  const tick = (sources: Source[]) => setTicks({ filters, sources });
  const untick = (id: string) =>
    setTicks((old) => ({ ...old, sources: old.sources.filter((each) => each.id !== id) }));

  const tickAll = useMutation({
    mutationFn: () =>
      readAllPages(readPage, list.rowKey, {
        signal: new AbortController().signal,
        onProgress() {},
      }),
    meta: { onlyReads: true },
    onSuccess: ({ rows }) => tick(rows),
    onError: (error) => toastError(error),
  });

  const label = ({ path }: Source) => t('select.one', { name: path });

  const rowActions = (source: Source) => (
    <IconButton
      size="small"
      icon={Trash2}
      label={t('remove.one', { name: source.path })}
      onClick={() => ask([source])}
    />
  );

  const tools = (total: number) => (
    <div className={styles.selection}>
      {ticked.length < total && (
        <Button variant="ghost" busy={tickAll.isPending} onClick={() => tickAll.mutate()}>
          {t('select.all', { number: total })}
        </Button>
      )}
      {ticked.length > 0 && (
        <>
          <Button variant="ghost" onClick={() => tick([])}>
            {t('select.none')}
          </Button>
          <Button icon={Trash2} onClick={() => ask(ticked)}>
            {t('remove.selected', { number: ticked.length })}
          </Button>
        </>
      )}
    </div>
  );

  return (
    <>
      <ListTable
        list={{ ...list, rowActions }}
        selection={{ rows: ticked, onChange: tick, label }}
        empty={empty}
        tools={tools}
      />
      {asked && <RemoveDialog sources={asked} onRemoved={untick} onClose={() => ask(undefined)} />}
    </>
  );
}
