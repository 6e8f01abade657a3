import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/IconButton';
import styles from './Pagination.module.css';

interface PaginationProps {
  offset: number;
  limit: number;
  total: number;
  onChange: (offset: number) => void;
  summary: ReactNode;
  previousLabel: string;
  nextLabel: string;
}

export function Pagination({
  offset,
  limit,
  total,
  onChange,
  summary,
  previousLabel,
  nextLabel,
}: PaginationProps) {
  // Not `disabled`, which would drop the keyboard's focus on reaching the last page.
  const stepTo = (target: number, possible: boolean) =>
    possible ? { onClick: () => onChange(target) } : { 'aria-disabled': true };
  const lastPage = Math.floor((total - 1) / limit) * limit;
  return (
    <div className={styles.pagination}>
      <span className={styles.summary} aria-live="polite">
        {summary}
      </span>
      <IconButton
        icon={ChevronLeft}
        label={previousLabel}
        {...stepTo(Math.max(0, Math.min(offset - limit, lastPage)), offset > 0)}
      />
      <IconButton
        icon={ChevronRight}
        label={nextLabel}
        {...stepTo(offset + limit, offset + limit < total)}
      />
    </div>
  );
}
