import { use, type ChangeEvent } from 'react';
import i18next from 'i18next';
import { DeskContext, NO_SELECTION, useDesk, type Alert, type Desk, type DeskState } from './desk';
import { ShownRows } from './shown-rows';
import styles from './list.module.css';

const isSelected = ({ ticked, matching }: DeskState, id: string) => ticked.has(id) === !matching;

export function select(desk: Desk, alerts: readonly Alert[], isWanted: boolean) {
  const { matching } = desk.getState();
  const ticked = new Map(desk.getState().ticked);
  for (const alert of alerts) {
    if (isWanted === !matching) ticked.set(alert.id, alert);
    else ticked.delete(alert.id);
  }
  desk.setState({ ticked });
}

export const toggle = (desk: Desk, alert: Alert) =>
  select(desk, [alert], !isSelected(desk.getState(), alert.id));

/** Not the table's own tick box, with which every tick would draw every cell again. */
export function RowTick({ alert }: { alert: Alert }) {
  const [desk, rows] = [use(DeskContext), use(ShownRows)];
  const isTicked = useDesk((state) => isSelected(state, alert.id));

  function onChange({ nativeEvent, target }: ChangeEvent<HTMLInputElement>) {
    const lastId =
      (nativeEvent as MouseEvent).shiftKey && [...desk.getState().ticked.keys()].at(-1);
    const ends = [alert.id, lastId].map((end) => rows.findIndex(({ id }) => id === end));
    const range = rows.slice(Math.min(...ends), Math.max(...ends) + 1);
    select(desk, ends.includes(-1) ? [alert] : range, target.checked);
  }

  const label = i18next.t('workbench:selectRow', { id: alert.id });
  return (
    <input
      type="checkbox"
      data-tick
      className={styles.tick}
      aria-label={label}
      checked={isTicked}
      onChange={onChange}
    />
  );
}

export function PageTick() {
  const [desk, rows] = [use(DeskContext), use(ShownRows)];
  const count = useDesk((state) => rows.filter(({ id }) => isSelected(state, id)).length);
  const isAll = count > 0 && count === rows.length;
  return (
    <input
      type="checkbox"
      data-tick
      className={styles.tick}
      aria-label={i18next.t('workbench:selectPage')}
      checked={isAll}
      ref={(box) => void (box && (box.indeterminate = count > 0 && !isAll))}
      onChange={() => (isAll ? desk.setState(NO_SELECTION) : select(desk, rows, true))}
    />
  );
}
