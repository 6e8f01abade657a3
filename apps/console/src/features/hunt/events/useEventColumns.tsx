import { useMayEditCases } from '#services/cases/ask-for-case';
import { PinButton } from '#services/cases/PinButton';
import { LevelBadge } from '#services/events/LevelBadge';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { VisuallyHidden } from '@parapet/ui/content/VisuallyHidden';
import type { Column } from '@parapet/ui/table/Table';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../hunt.module.css';
import { Value } from '../Value';
import { ColumnHeading } from './ColumnHeading';
import { isLongText, usualWidth, useWidths } from './widths';

type Row = Schemas['HuntEvent'];

/** The ids of the fixed columns start with a space, to stay apart from those of fields. */
export const TIME = ' time';
const LEVEL = ' level';

const Sentence = ({ row: { description, log } }: { row: Row }) => (
  <>
    {revealControls(description)} <Muted small>{log}</Muted>
  </>
);

/** The last column stands in for the event's sentence, so it shows that where it has no value. */
function FieldCell({ row, name, isLast }: { row: Row; name: string; isLast: boolean }) {
  const { common, fields } = row;
  const entries = [...Object.entries(common), ...Object.entries(fields)];
  const [, values = []] =
    entries.find(([other]) => other.toLowerCase() === name.toLowerCase()) ?? [];
  if (isLast && values.length === 0)
    return (
      <Muted>
        <Sentence row={row} />
      </Muted>
    );
  return (
    <span className={styles.values}>
      {values.map((value, index) => (
        <Value key={index} field={name} value={value} />
      ))}
    </span>
  );
}

export function useEventColumns(names: string[], hasLevels: boolean) {
  const { t } = useTranslation(['hunt', 'common']);
  const mayPin = useMayEditCases();
  const format = useFormat();
  const { chosenWidth } = useWidths();
  const widths = [TIME, LEVEL, ...names].map(chosenWidth).join();

  return useMemo((): Column<Row>[] => {
    const [timeWidth, levelWidth, ...fieldWidths] = widths.split(',').map(Number);
    const endsLong = isLongText(names.at(-1) ?? '');
    const time: Column<Row> = {
      id: TIME,
      header: t('time'),
      width: timeWidth || 176,
      sortable: true,
      cell: ({ time }) => format.dateTime(time),
    };
    const level: Column<Row> = {
      id: LEVEL,
      header: t('level'),
      width: levelWidth || 96,
      cell: ({ level }) => level && <LevelBadge level={level} />,
    };
    const fields = names.map((name, index): Column<Row> => ({
      id: name,
      header: <ColumnHeading name={name} names={names} />,
      width:
        fieldWidths[index] || (endsLong && name === names.at(-1) ? undefined : usualWidth(name)),
      cell: (row) => <FieldCell row={row} name={name} isLast={endsLong && name === names.at(-1)} />,
    }));
    const sentence: Column<Row> = {
      id: ' sentence',
      header: t('event'),
      cell: (row) => <Sentence row={row} />,
    };
    const pin: Column<Row> = {
      id: ' pin',
      header: <VisuallyHidden>{t('common:pin')}</VisuallyHidden>,
      width: 52,
      cell: ({ eventId, description }) => <PinButton eventId={eventId} description={description} />,
    };
    return [
      time,
      ...(hasLevels ? [level] : []),
      ...fields,
      ...(endsLong ? [] : [sentence]),
      ...(mayPin ? [pin] : []),
    ];
  }, [names, widths, hasLevels, mayPin, format, t]);
}
