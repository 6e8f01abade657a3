import { Pagination } from '@parapet/ui/table/Pagination';
import { useTranslation } from 'react-i18next';

interface PagerProps {
  offset: number;
  limit: number;
  total: number;
  onChange: (offset: number) => void;
  /** The rows on screen are still those of the page before. */
  isTurning?: boolean;
}

/** Says which rows are shown, and leads to the pages before and after. */
export function Pager({ isTurning, ...paging }: PagerProps) {
  const { t } = useTranslation();
  const { offset, limit, total } = paging;
  const shown = { first: offset + 1, last: Math.min(offset + limit, total), total };
  return (
    <Pagination
      {...paging}
      summary={isTurning ? t('loading') : t('paging.summary', shown)}
      previousLabel={t('paging.previous')}
      nextLabel={t('paging.next')}
    />
  );
}
