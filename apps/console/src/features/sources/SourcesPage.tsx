import { useAuth, useHasExtension } from '#services/account/account';
import { ExportButton } from '#services/lists/ExportButton';
import { ListTable } from '#services/lists/ListTable';
import { useList } from '#services/lists/useList';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { ImportState } from '#services/coverage/ImportState';
import { useCoverage } from '#services/coverage/useCoverage';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { FileStack } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { RemovableSources } from './list/RemovableSources';
import { useSourceList } from './list/useSourceList';
import { LiveLogs } from './live/LiveLogs';
import { DropTarget } from './upload/DropTarget';
import { PickButtons } from './upload/PickButtons';
import { UploadList } from './upload/UploadList';

function Sources() {
  const { t } = useTranslation(['sources', 'coverage']);
  const mayEdit = useAuth().rights.sources?.edit === 1;
  const hasFeeds = useHasExtension('feeds');
  const { list, exportColumns } = useSourceList();
  const { readPage } = useList(list);
  const { events = 0, sources = 0 } = useCoverage().data ?? {};
  const subtitle = [
    events > 0
      ? t('held', {
          events: t('coverage:events', { count: events }),
          files: t('coverage:files', { count: sources }),
        })
      : t('subtitle'),
    mayEdit && t('drop.hint'),
  ];
  const empty = (
    <EmptyState icon={FileStack} title={t('empty.title')}>
      {t(mayEdit ? 'empty.hint' : 'empty.readOnly')}
    </EmptyState>
  );

  return (
    <Page>
      <PageHeader
        title={t('title')}
        subtitle={subtitle.filter(Boolean).join(' ')}
        actions={
          <>
            <ExportButton
              name="sources"
              readPage={readPage}
              rowKey={list.rowKey}
              columns={exportColumns}
            />
            {mayEdit && <PickButtons />}
          </>
        }
      />
      <UploadList />
      <ImportState listsFeeds />
      {hasFeeds && <LiveLogs mayEdit={mayEdit} />}
      {mayEdit ? (
        <RemovableSources list={list} empty={empty} />
      ) : (
        <ListTable list={list} empty={empty} />
      )}
      {mayEdit && <DropTarget />}
    </Page>
  );
}

export function SourcesPage() {
  return (
    <NeedsExtension name="sources">
      <Sources />
    </NeedsExtension>
  );
}
