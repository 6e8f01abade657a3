import { buttonClass } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { Pagination } from '@parapet/ui/table/Pagination';
import { Table, type Column } from '@parapet/ui/table/Table';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { Toolbar } from '@parapet/ui/layout/Toolbar';
import { useQuery } from '@tanstack/react-query';
import { Download, ListFilter, ScrollText, SearchX } from 'lucide-react';
import { useState } from 'react';
import type { JournalEntry } from '../../../src/control/types';
import { counted, matches, timeOfDay } from '../text';
import { CallNote, StatusBadge } from './call-badges';
import { journalQuery } from './journal';
import styles from './world.module.css';

const PAGE_SIZE = 50;

const COLUMNS: Column<JournalEntry>[] = [
  { id: 'time', header: 'Time', width: 84, cell: ({ time }) => <Muted>{timeOfDay(time)}</Muted> },
  {
    id: 'status',
    header: 'Status',
    width: 88,
    cell: (call) => <StatusBadge call={call} />,
  },
  { id: 'operation', header: 'Operation', width: 190, cell: ({ operationId }) => operationId },
  {
    id: 'call',
    header: 'Call',
    cell: ({ method, url }) => (
      <Mono>
        <span className={styles.method}>{method}</span>
        {url}
      </Mono>
    ),
  },
  { id: 'note', header: 'Note', width: 116, cell: (call) => <CallNote call={call} /> },
  {
    id: 'duration',
    header: 'Took',
    width: 96,
    align: 'end',
    cell: ({ durationMs, pending }) =>
      !pending && <Muted>{durationMs.toFixed(durationMs < 10 ? 1 : 0)} ms</Muted>,
  },
];

const BESIDE_PANEL = COLUMNS.filter(({ id }) => id !== 'operation' && id !== 'duration');

interface JournalCardProps {
  worldId: string;
  selected?: JournalEntry;
  onSelect: (call: JournalEntry) => void;
}

export function JournalCard({ worldId, selected, onSelect }: JournalCardProps) {
  const { data: journal, isPending } = useQuery(journalQuery(worldId));
  const { items = [], problems = [], total = 0 } = journal ?? {};
  const [view, setView] = useState({ filter: '', problemsOnly: false, offset: 0 });
  const calls = (view.problemsOnly ? problems : items)
    .filter((call) =>
      matches(view.filter, call.status, call.operationId, call.method, call.url, call.traceId),
    )
    .reverse();
  const offset = view.offset < calls.length ? view.offset : 0;
  const rows = calls.slice(offset, offset + PAGE_SIZE);

  const actions = (
    <>
      <Muted>{counted(total, 'call')}</Muted>
      <a
        className={buttonClass('secondary', 'small')}
        href={`/__mock/worlds/${worldId}/journal?format=har`}
        download={`parapet-${worldId}.har`}
      >
        <Download size={14} aria-hidden />
        Save as HAR
      </a>
    </>
  );
  const empty =
    total === 0 ? (
      <EmptyState icon={ScrollText} title="No calls yet">
        Open the console in this world, and its calls appear here.
      </EmptyState>
    ) : (
      <EmptyState icon={SearchX} title="No call matches">
        Clear the filters to see every call.
      </EmptyState>
    );

  return (
    <Card flush title="Journal" actions={actions}>
      <Toolbar>
        <TextInput
          type="search"
          icon={ListFilter}
          aria-label="Filter calls"
          placeholder="Path, status or trace id"
          value={view.filter}
          onChange={({ target }) => setView({ ...view, filter: target.value, offset: 0 })}
        />
        <Checkbox
          label={`Only unmatched calls and violations (${problems.length})`}
          checked={view.problemsOnly}
          onChange={({ target }) => setView({ ...view, problemsOnly: target.checked, offset: 0 })}
        />
      </Toolbar>
      <Table
        label="Journal"
        columns={selected ? BESIDE_PANEL : COLUMNS}
        rows={rows}
        rowKey={({ seq }) => seq}
        selectedKey={selected?.seq}
        onRowClick={onSelect}
        loading={isPending}
        empty={empty}
      />
      {calls.length > PAGE_SIZE && (
        <Pagination
          offset={offset}
          limit={PAGE_SIZE}
          total={calls.length}
          onChange={(next) => setView({ ...view, offset: next })}
          summary={`${offset + 1}–${offset + rows.length} of ${calls.length}`}
          previousLabel="Newer calls"
          nextLabel="Older calls"
        />
      )}
    </Card>
  );
}
