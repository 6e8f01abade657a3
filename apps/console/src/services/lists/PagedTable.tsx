import { isSameObject, type Step } from '@parapet/domain/objects/trail';
import { Table } from '@parapet/ui/table/Table';
import type { TableProps } from '@parapet/ui/table/types';
import { useTrail } from '#services/drawer/useTrail';
import { Navigate, useNavigate } from '#services/navigation/navigate';
import { Pager } from './Pager';
import styles from './PagedTable.module.css';
import { useKeptPlace } from './useKeptPlace';
import { PAGE_SIZE, useUrlState } from './useUrlState';

function UrlPager({ total, isStale }: { total: number; isStale: boolean }) {
  const { params, offset, turnTo } = useUrlState();
  if (offset < total)
    return (
      <Pager
        offset={offset}
        limit={PAGE_SIZE}
        total={total}
        onChange={turnTo}
        isTurning={isStale}
      />
    );
  // The last request's total must not send a page that is still loading elsewhere.
  if (total === 0 || isStale) return null;

  // An old link, or a shorter period, can point past the last page.
  const lastPage = new URLSearchParams(params);
  lastPage.set('page', String(Math.ceil(total / PAGE_SIZE)));
  return <Navigate replace to={{ search: lastPage.toString() }} />;
}

interface PagedTableProps<Row> extends Omit<TableProps<Row>, 'rows' | 'rowKey' | 'onSort'> {
  /** The page that the URL asks for. Without a total, there are no others. */
  page: { items: readonly Row[]; total?: number } | undefined;
  rowKey: (row: Row) => string;
  /** What a click on a row opens: an object's drawer, or a page. An `onRowClick` comes first. */
  opens?: (row: Row) => Step | string | undefined;
}

/** Every list's rows: sort and page go to the URL, and the row whose drawer is open is marked. */
export function PagedTable<Row>({ page, loading = !page, opens, ...table }: PagedTableProps<Row>) {
  const navigate = useNavigate();
  const { steps, open } = useTrail();
  const { update } = useUrlState();
  const rows = page?.items ?? [];
  const place = useKeptPlace(loading ? undefined : rows.map(table.rowKey), page?.total);
  const selected = rows.find((row) => {
    const target = opens?.(row);
    return typeof target === 'object' && isSameObject(steps[0], target);
  });

  function openRow(row: Row) {
    const target = opens?.(row);
    if (typeof target === 'string') void navigate(target);
    else if (target) open(target);
  }

  return (
    <div {...place} className={steps.length > 0 ? styles.besideDrawer : undefined}>
      <Table
        selectedKey={selected ? table.rowKey(selected) : undefined}
        {...table}
        rows={rows}
        loading={loading}
        onRowClick={table.onRowClick ?? (opens && openRow)}
        // In a transition, the call for the rows would leave only after the next frame.
        onSort={({ id, order }) => update({ sort: id, order }, { flushSync: true })}
      />
      {page?.total !== undefined && <UrlPager total={page.total} isStale={loading} />}
    </div>
  );
}
