import type { ExtensionName } from '@parapet/api-contract';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import type { ReactNode } from 'react';
import { useHasExtension } from '#services/account/account';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { ExportButton } from './ExportButton';
import type { List, ListPath } from './list-types';
import { ListTable } from './ListTable';
import { useList } from './useList';

interface ListPageProps<Path extends ListPath> extends List<Path> {
  subtitle: ReactNode;
  extension: ExtensionName;
  actions?: ReactNode;
  /** Controls after the filters. */
  tools?: ReactNode;
  /** Shown above the table. */
  children?: ReactNode;
}

/** A page around one list operation: filters, sort and page in the URL, every state, and export. */
export function ListPage<Path extends ListPath>(props: ListPageProps<Path>) {
  const { title, subtitle, extension, actions, path, columns, rowKey, children } = props;
  const { readPage } = useList(props);
  const isOffered = useHasExtension(extension);

  return (
    <Page>
      <PageHeader
        title={title}
        subtitle={subtitle}
        actions={
          isOffered && (
            <>
              <ExportButton
                name={path.slice(path.lastIndexOf('/') + 1)}
                readPage={readPage}
                rowKey={rowKey}
                columns={columns}
              />
              {actions}
            </>
          )
        }
      />
      <NeedsExtension name={extension}>
        {children}
        <ListTable list={props} tools={() => props.tools} />
      </NeedsExtension>
    </Page>
  );
}
