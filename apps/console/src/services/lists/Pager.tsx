import { Navigate } from '#services/navigation/navigate';
import { Pagination } from '@parapet/ui/table/Pagination';
import { useTranslation } from 'react-i18next';
import { PAGE_SIZE, useUrlState } from './useUrlState';

export function Pager({ total }: { total: number }) {
  const { t } = useTranslation();
  const { params, offset, update } = useUrlState();
  if (total === 0) return null;

  // An old link, or a shorter period, can point past the last page.
  if (offset >= total) {
    const lastPage = new URLSearchParams(params);
    lastPage.set('page', String(Math.ceil(total / PAGE_SIZE)));
    return <Navigate replace to={{ search: lastPage.toString() }} />;
  }

  const last = Math.min(offset + PAGE_SIZE, total);
  return (
    <Pagination
      offset={offset}
      limit={PAGE_SIZE}
      total={total}
      onChange={(next) => update({ page: next ? String(next / PAGE_SIZE + 1) : undefined })}
      summary={t('paging.summary', { first: offset + 1, last, total })}
      previousLabel={t('paging.previous')}
      nextLabel={t('paging.next')}
    />
  );
}
