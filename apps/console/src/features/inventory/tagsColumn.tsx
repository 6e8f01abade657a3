import type { ListColumn } from '#services/lists/list-types';
import { DASH } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';

type Row = Schemas['EndpointRow'];

const named = ({ tags = [] }: Row) => tags.map(({ label, value }) => `${label}: ${value}`);

/** A row has room for the values alone. Their labels show on hover, and are exported. */
export const tagsColumn = (header: string): ListColumn<Row> => ({
  id: 'tags',
  header,
  value: (row) => named(row).join('; '),
  cell: (row) => (
    <span title={named(row).join('\n')}>
      {row.tags?.map(({ value }) => value).join(', ') || DASH}
    </span>
  ),
});
