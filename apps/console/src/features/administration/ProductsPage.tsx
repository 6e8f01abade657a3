import { countColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { LinkIfAllowed } from '#services/links/LinkIfAllowed';
import { links } from '#routes/links';
import { useTranslation } from 'react-i18next';
import { ConnectButton } from './ConnectButton';

export function ProductsPage() {
  const { t } = useTranslation('administration');
  return (
    <ListPage
      title={t('products.title')}
      subtitle={t('products.subtitle')}
      extension="products"
      path="/ui/ext/v1/products"
      sort={{ id: 'name', order: 'asc' }}
      rowKey={({ id }) => id}
      actions={<ConnectButton />}
      columns={[
        {
          id: 'name',
          header: t('products.product'),
          width: 220,
          sortable: true,
          value: (row) => row.name,
          cell: ({ id, name }) => (
            <LinkIfAllowed to={links.productInstances(id)}>{name}</LinkIfAllowed>
          ),
        },
        {
          id: 'description',
          header: t('description'),
          wrap: true,
          value: (row) => row.description,
        },
        countColumn('instanceCount', t('products.instances')),
      ]}
    />
  );
}
