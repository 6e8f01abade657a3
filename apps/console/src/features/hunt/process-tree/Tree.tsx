import { links } from '#routes/links';
import { useNavigate } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import { VirtualTree } from '@parapet/ui/content/VirtualTree';
import { useTranslation } from 'react-i18next';
import { ChildFilter } from './ChildFilter';
import { RowContent } from './RowContent';
import { FEW, type Row } from './rows';
import styles from './tree.module.css';
import { useTreeAddress } from './useTreeAddress';
import { useTreeRows } from './useTreeRows';

const ROW_HEIGHT = 48;

export function Tree({ lineage }: { lineage: Schemas['ProcessLineage'] }) {
  const { t } = useTranslation('processTree');
  const navigate = useNavigate();
  const { process } = lineage;
  const { selectedId = process.id, filter, update, setOpen } = useTreeAddress();
  const { rows, matches, readMore, retry } = useTreeRows(lineage);

  function choose(row: Row) {
    if (row.type === 'process' && row.id !== selectedId) update({ selected: row.id });
    if (row.type === 'others') setOpen(row.node.id, !row.isOpen);
    if (row.type === 'failed') retry(row.node);
    if (row.type === 'earlier') void navigate(links.processTree(row.node.id));
  }

  return (
    <div className={styles.pane}>
      {(process.childCount > FEW || filter.keyword || filter.alerted) && (
        <ChildFilter parent={process} matches={matches} />
      )}
      <VirtualTree
        label={t('title')}
        rows={rows}
        rowHeight={ROW_HEIGHT}
        renderRow={(row) => <RowContent row={row} isCentre={row.id === process.id} />}
        selectedId={selectedId}
        onChoose={choose}
        onToggle={({ id, expanded }) => setOpen(id, !expanded)}
        onDraw={(drawn) => {
          for (const row of drawn) if (row.type === 'more') readMore(row.node);
        }}
      />
    </div>
  );
}
