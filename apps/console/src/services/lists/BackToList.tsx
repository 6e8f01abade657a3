import { buttonClass } from '@parapet/ui/controls/Button';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { RESUMING } from '#services/navigation/history-state';
import { Link } from '#services/navigation/navigate';
import { useLastQuery } from './last-lists';

/** Leads from a record to its list, with the filters, sort, period and row that were left. */
export function BackToList({ path, children }: { path: string; children: ReactNode }) {
  const search = useLastQuery(path, useLocation().search);
  return (
    <Link className={buttonClass('secondary')} to={{ pathname: path, search }} state={RESUMING}>
      {children}
    </Link>
  );
}
