import type { Schemas } from '@parapet/api-contract';
import { Badge, type Tone } from '@parapet/ui/content/Badge';
import { exportedTime } from '#services/sharing/download';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { Ago } from '#services/time/Ago';
import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import type { ListColumn } from './list-types';

/** Shown as an age, exported as ISO 8601. */
export const timeColumn = <Row,>(
  id: string,
  header: string,
  time: (row: Row) => number | null | undefined,
): ListColumn<Row> => ({
  id,
  header,
  width: 130,
  sortable: true,
  highestFirst: true,
  value: (row) => exportedTime(time(row)),
  cell: (row) => <Ago time={time(row)} />,
});

const Day = ({ time }: { time: number | null | undefined }) => useFormat().date(time);

/** For times that may lie ahead, such as an expiry. */
export const dateColumn: typeof timeColumn = (id, header, time) => ({
  ...timeColumn(id, header, time),
  width: 160,
  cell: (row) => <Day time={time(row)} />,
});

export const countColumn = <Id extends string>(
  id: Id,
  header: string,
): ListColumn<Partial<Record<Id, number>>> => ({
  id,
  header,
  width: 104,
  align: 'right',
  sortable: true,
  highestFirst: true,
  value: (row) => row[id],
});

export const objectColumn = <Row,>(
  id: string,
  header: string,
  object: (row: Row) => Schemas['ObjectRef'] | undefined,
): ListColumn<Row> => ({
  id,
  header,
  sortable: true,
  value: (row) => object(row)?.name,
  cell(row) {
    const ref = object(row);
    return ref ? <ObjectLink object={ref} /> : DASH;
  },
});

export const badgeColumn = <Row,>(
  id: string,
  header: string,
  badge: (row: Row) => [label: string, tone: Tone] | undefined,
): ListColumn<Row> => ({
  id,
  header,
  width: 120,
  value: (row) => badge(row)?.[0],
  cell(row) {
    const [label, tone] = badge(row) ?? [];
    return tone ? <Badge tone={tone}>{label}</Badge> : DASH;
  },
});
