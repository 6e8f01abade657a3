import type { Schemas } from '@parapet/api-contract';
import { listPage } from '@parapet/platform-server/list-page';
import { DAY } from '../../data/time';
import { DIRECTORY } from '../../data/vocabulary/company';
import type { World } from '../../world/world';
import { accountsOf } from '../accounts/handlers';
import { rolesOf } from '../accounts/roles';
import type { HandlerGroup } from '../types';

const unlessEmpty = <Row>(world: World, rows: Row[]) =>
  world.scenario.size === 'empty' ? [] : rows;

const providersOf = ({ epochMs }: World): Schemas['IdentityProvider'][] => [
  {
    id: 'idp-1',
    name: DIRECTORY.tenantName,
    protocol: 'SAML 2.0',
    enabled: true,
    certificateExpires: epochMs + 301 * DAY,
  },
  { id: 'idp-2', name: 'Contractor portal', protocol: 'OpenID Connect', enabled: false },
];

export const accessHandlers = {
  listRoles({ query, tenant }) {
    const accounts = accountsOf(tenant);
    const rows = rolesOf(tenant).map((role) => ({
      ...role,
      accountCount: accounts.filter(({ roleId }) => roleId === role.id).length,
    }));
    return listPage(rows, query, ({ name, description }) => [name, description]);
  },

  listIdentityProviders: ({ query, world }) =>
    listPage(unlessEmpty(world, providersOf(world)), query, (row) => [row.name, row.protocol]),
} satisfies HandlerGroup;
