import { badgeColumn, countColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { Narrowed } from '#services/lists/Narrowed';
import { useUrlState } from '#services/lists/useUrlState';
import { DASH } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';
import { Mono } from '@parapet/ui/content/Mono';
import { useTranslation } from 'react-i18next';
import { ConnectButton } from './ConnectButton';
import { useAllProducts } from './useAllProducts';

type Row = Schemas['ProductInstance'];

const STATUSES = ['connected', 'pending', 'disconnected'] as const;
const TONES = { connected: 'low', pending: 'info', disconnected: 'high' } as const;

function OfProduct({ id }: { id: string }) {
  const { data } = useAllProducts();
  const name = data?.items.find((product) => product.id === id)?.name;
  return <Narrowed to={name ?? id} params={['productId']} />;
}

export function InstancesPage() {
  const { t } = useTranslation('administration');
  const productId = useUrlState().params.get('productId') || undefined;
  return (
    <ListPage
      title={t('instances.title')}
      subtitle={t('instances.subtitle')}
      extension="products"
      path="/ui/ext/v1/product-instances"
      query={{ productId }}
      sort={{ id: 'productName', order: 'asc' }}
      rowKey={({ id }) => id}
      actions={<ConnectButton />}
      filters={[
        {
          name: 'status',
          label: t('status'),
          options: STATUSES.map((value) => ({ value, label: t(`instances.${value}`) })),
        },
      ]}
      columns={[
        { id: 'name', header: t('name'), sortable: true, value: (row) => row.name },
        {
          id: 'productName',
          header: t('products.product'),
          sortable: true,
          value: (row) => row.productName,
        },
        badgeColumn<Row>(
          'status',
          t('status'),
          ({ status }) => status && [t(`instances.${status}`), TONES[status]],
        ),
        {
          id: 'address',
          header: t('instances.address'),
          width: 160,
          value: (row) => row.address,
          cell: ({ address }) => (address ? <Mono>{address}</Mono> : DASH),
        },
        countColumn('assetCount', t('assets')),
      ]}
    >
      {productId && <OfProduct id={productId} />}
    </ListPage>
  );
}
