import type { Schemas } from '@parapet/api-contract';
import { notFound } from '@parapet/platform-server/errors';
import { among, listPage } from '@parapet/platform-server/list-page';
import { DIRECTORY, MAIL_DOMAIN } from '../../data/vocabulary/company';
import { PRODUCTS, type ProductId } from '../../data/vocabulary/products';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { claimName } from '../claim-name';
import { guidOf, settingsOf } from '../simulations/estate';
import type { HandlerGroup } from '../types';

type Instance = Schemas['ProductInstance'];

const APPLIANCE_PRODUCT = { xns: 'network', ddi: 'inspection', tp: 'prevention' } as const;

const addedInstances = defineTenantState((): Instance[] => []);

const instance = (tenant: Tenant, productId: ProductId, name: string, more?: Partial<Instance>) =>
  ({
    id: guidOf(tenant, name),
    name,
    productId,
    productName: PRODUCTS[productId].name,
    status: 'connected',
    ...more,
  }) satisfies Instance;

/** The services that have assets, and the appliances and clusters that simulations can use. */
export function instancesOf(tenant: Tenant): Instance[] {
  const { objects } = tenant.catalog;
  const { appliances, clusters, directory } = settingsOf(tenant);
  const hosts = objects.list('host');
  const servers = hosts.filter(({ facts }) => facts?.platform.type === 'server').length;
  const users = objects.list('user').length;
  const service = (productId: ProductId, name: string, assetCount: number) =>
    assetCount > 0 ? [instance(tenant, productId, name, { assetCount })] : [];

  return [
    ...service('endpoint', 'Desktops and laptops', hosts.length - servers),
    ...service('workload', 'Servers', servers),
    ...service('mobile', 'Managed phones', objects.list('mobile').length),
    ...service('email', MAIL_DOMAIN, users),
    ...service('cloud', 'Cloud accounts', objects.list('cloud').length),
    ...service('directory', DIRECTORY.domain, directory === 'notConnected' ? 0 : users),
    ...clusters.map((name) => instance(tenant, 'container', name)),
    ...appliances.map(({ kind, hostname, ip, health = 'ok' }) =>
      instance(tenant, APPLIANCE_PRODUCT[kind], hostname, {
        address: ip,
        status: health === 'ok' ? 'connected' : 'disconnected',
      }),
    ),
    ...addedInstances(tenant),
  ];
}

export const productHandlers = {
  listProducts({ query, tenant }) {
    const instances = instancesOf(tenant);
    const rows = Object.entries(PRODUCTS).map(([id, { name, description }]) => ({
      id,
      name,
      description,
      instanceCount: instances.filter(({ productId }) => productId === id).length,
    }));
    return listPage(rows, query, ({ name, description }) => [name, description]);
  },

  listProductInstances({ query, tenant }) {
    const rows = instancesOf(tenant).filter(
      ({ status, productId }) =>
        among(query.status, status) && productId === (query.productId ?? productId),
    );
    return listPage(rows, query, (row) => [row.name, row.productName, row.address]);
  },

  connectProduct({ body, tenant }) {
    if (!Object.hasOwn(PRODUCTS, body.productId)) throw notFound('product', body.productId);
    const name = claimName(body.name, instancesOf(tenant), 'instance');
    const added = instance(tenant, body.productId as ProductId, name, { status: 'pending' });
    addedInstances(tenant).push(added);
    const detail = added.productName;
    tenant.audit({ action: 'Connected a product', target: name, detail });
  },
} satisfies HandlerGroup;
