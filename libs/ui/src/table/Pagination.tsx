import { ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-react';
import { Paginator } from 'primereact/paginator';
import type { ReactNode, SyntheticEvent } from 'react';
import { IconButton } from '../controls/IconButton';
import styles from './Pagination.module.css';

interface PaginationProps {
  /** A multiple of `limit`. */
  offset: number;
  limit: number;
  total: number;
  onChange: (offset: number) => void;
  summary: ReactNode;
  previousLabel: string;
  nextLabel: string;
}

// Not `disabled`, which would drop the keyboard's focus on reaching the last page.
const step = (icon: LucideIcon, label: string, possible: boolean) =>
  function Step({ onClick }: { onClick: (event: SyntheticEvent) => void }) {
    return (
      <IconButton
        icon={icon}
        label={label}
        aria-disabled={!possible || undefined}
        onClick={onClick}
      />
    );
  };

export function Pagination(props: PaginationProps) {
  const { offset, limit, total, onChange, summary, previousLabel, nextLabel } = props;
  return (
    <Paginator
      unstyled
      // From however far beyond the end, one step back is the last page.
      first={Math.min(offset, Math.ceil(total / limit) * limit)}
      rows={limit}
      totalRecords={total}
      onPageChange={({ first }) => onChange(first)}
      leftContent={<span aria-live="polite">{summary}</span>}
      template={{
        layout: 'PrevPageLink NextPageLink',
        PrevPageLink: step(ChevronLeft, previousLabel, offset > 0),
        NextPageLink: step(ChevronRight, nextLabel, offset + limit < total),
      }}
      pt={{ root: { className: styles.pagination }, left: { className: styles.summary } }}
    />
  );
}
