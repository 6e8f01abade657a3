import { useUrlState } from '#services/lists/useUrlState';
import { useSingleKey } from '#services/preferences/shortcuts';
import { Button } from '@parapet/ui/controls/Button';
import { MultiSelect } from '@parapet/ui/controls/MultiSelect';
import { PanelRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GROUPINGS, useAlertQuery } from '../list/useAlertQuery';
import styles from './list.module.css';
import { Segments } from './Segments';
import { COLUMNS, type useChosenColumns } from './useChosenColumns';

const OPEN = ['new', 'in_progress'];
const VIEWS = {
  open: { status: OPEN, owner: undefined },
  mine: { status: OPEN, owner: '@me' },
  unassigned: { status: OPEN, owner: 'none' },
  closed: { status: ['closed'], owner: undefined },
  all: { status: [], owner: undefined },
};
const VIEW_IDS = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

interface QueueViewsProps {
  columns: ReturnType<typeof useChosenColumns>;
  children: ReactNode;
}

/** Which alerts are shown, and how. */
export function QueueViews({ columns, children }: QueueViewsProps) {
  const { t } = useTranslation('workbench');
  const { params, update } = useUrlState();
  const { filters, by, showsGroups, isPreviewing } = useAlertQuery();
  const view = VIEW_IDS.find(
    (id) => VIEWS[id].owner === filters.owner && VIEWS[id].status.join() === filters.status.join(),
  );
  const togglePreview = () =>
    update({ preview: params.has('preview') ? undefined : '1', page: params.getAll('page') });
  useSingleKey('p', togglePreview);

  return (
    <div className={styles.views}>
      <Segments
        label={t('views.label')}
        options={VIEW_IDS.map((id) => ({ id, label: t(`views.${id}`) }))}
        chosen={view}
        // Only a closed alert has a verdict.
        onChoose={(id) =>
          update({ ...VIEWS[id], ...(VIEWS[id].status === OPEN && { verdict: [] }) })
        }
      />
      <Segments
        label={t('by.label')}
        options={(['none', ...GROUPINGS] as const).map((id) => ({ id, label: t(`by.${id}`) }))}
        chosen={by ?? 'none'}
        onChoose={(id) => update({ by: id === 'none' ? [] : id, group: [], sort: [], order: [] })}
      />
      {children}
      {!showsGroups && (
        <div className={styles.layout}>
          <MultiSelect
            label={t('columns.label')}
            options={COLUMNS.map((value) => ({ value, label: t(`columns.${value}`) }))}
            value={columns.ids}
            onChange={columns.choose}
            clearLabel={t('columns.reset')}
          />
          <Button icon={PanelRight} aria-pressed={isPreviewing} onClick={togglePreview}>
            {t('preview')}
          </Button>
        </div>
      )}
    </div>
  );
}
