import { useNameAtCustomer } from '#services/account/useNameAtCustomer';
import { reportUnsaved } from '#services/api/report-unsaved';
import { use, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskContext, selectedCount, useDesk } from '../desk';
import { workAt } from '../desk-work';
import styles from '../work.module.css';
import { BulkBar } from './BulkBar';
import { LastDone } from './LastDone';
import { Misses } from './Misses';

/** Stays at the foot of the window, where its coming and going moves no row. */
export function Tray() {
  const { t } = useTranslation('workbench');
  const desk = use(DeskContext);
  const count = useDesk(selectedCount);
  const [page] = useState(useNameAtCustomer(t('title')));

  useEffect(() => {
    const work = workAt(desk);
    work.isAttended = true;
    const warn = (event: Event) => desk.getState().misses.length > 0 && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
      work.isAttended = false;
      const ids = desk.getState().misses.map(({ alert }) => alert.id);
      if (ids.length > 0) reportUnsaved(`${page}: ${ids.join(', ')}`);
    };
  }, [desk, page]);

  return (
    <div className={styles.tray}>
      <Misses />
      <LastDone />
      {count > 0 && <BulkBar count={count} />}
    </div>
  );
}
