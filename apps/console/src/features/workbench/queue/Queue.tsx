import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import type { ApiError } from '@parapet/api-contract';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { Card } from '@parapet/ui/layout/Card';
import { Toolbar } from '@parapet/ui/layout/Toolbar';
import { ListFilter } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { AlertFilters } from '../list/AlertFilters';
import { AlertTable } from '../list/AlertTable';
import { useAlertQuery } from '../list/useAlertQuery';
import { createDesk, DeskContext, NO_SELECTION } from './desk';
import styles from './list.module.css';
import { QueueViews } from './QueueViews';
import { useChosenColumns } from './useChosenColumns';

const QueryFilter = lazyPart(
  async () => (await import('./QueryFilter')).QueryFilter,
  'query',
  'queue',
);
const Groups = lazyPart(async () => (await import('./Groups')).Groups, 'queue');
const Preview = lazyPart(
  async () => (await import('./preview/Preview')).Preview,
  'queue',
  'events',
  'alert',
);
const Tray = lazyPart(async () => (await import('./tray/Tray')).Tray, 'queue', 'alert');

interface QueueProps {
  /** Why the platform cannot read the query. */
  refusal: ApiError | undefined;
  isImporting: boolean;
  /** The first rows wait for no code that they can do without. */
  isDrawn: boolean;
  onDrawn: () => void;
}

/** The filters and the alerts; and with `triage`, their groups, preview and actions. */
export function Queue({ refusal, isImporting, isDrawn, onDrawn }: QueueProps) {
  const { t } = useTranslation('workbench');
  const { hasTriage, filters, periodChoice, by, showsGroups, isPreviewing } = useAlertQuery();
  const [desk] = useState(createDesk);
  const [status, setStatus] = useState('');
  const columns = useChosenColumns();
  const scope = JSON.stringify([periodChoice, filters, by]);
  // An action must not reach alerts that the filters now hide.
  useEffect(() => desk.setState(NO_SELECTION), [desk, scope]);
  // Among the controls, where its coming and going moves no row.
  const note = (
    <span role="status" className={styles.status} title={status}>
      {status || (isImporting && t('importing.list'))}
    </span>
  );
  const noQuery = (
    <div className={styles.query}>
      <TextInput disabled icon={ListFilter} aria-label={t('filter')} value={filters.q ?? ''} />
    </div>
  );

  return (
    <DeskContext value={desk}>
      {hasTriage && <QueueViews columns={columns}>{note}</QueueViews>}
      <div className={styles.desk}>
        <Card flush className={styles.list}>
          <Toolbar>
            {hasTriage &&
              (isDrawn || filters.q ? (
                <Boundary fallback={noQuery}>
                  <QueryFilter refusal={refusal} />
                </Boundary>
              ) : (
                noQuery
              ))}
            <AlertFilters />
            {!hasTriage && note}
          </Toolbar>
          {by && showsGroups ? (
            <Boundary>
              <Groups by={by} onStatus={setStatus} onDrawn={onDrawn} />
            </Boundary>
          ) : (
            <AlertTable columns={columns} onStatus={setStatus} onDrawn={onDrawn} />
          )}
        </Card>
        {isPreviewing && (
          <div className={styles.beside}>
            <Boundary>{isDrawn && <Preview />}</Boundary>
          </div>
        )}
      </div>
      <Boundary>{hasTriage && isDrawn && <Tray />}</Boundary>
    </DeskContext>
  );
}
