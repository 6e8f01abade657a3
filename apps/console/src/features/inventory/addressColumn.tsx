import type { ListColumn } from '#services/lists/list-types';
import { DASH } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';
import { Mono } from '@parapet/ui/content/Mono';

export const addressColumn = (header: string): ListColumn<Schemas['EndpointRow']> => ({
  id: 'address',
  header,
  width: 132,
  sortable: true,
  value: (row) => row.address,
  cell: (row) => <Mono>{row.address ?? DASH}</Mono>,
});
