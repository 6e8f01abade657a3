import type { Schemas } from '@parapet/api-contract';
import { listPage } from '@parapet/platform-server/list-page';
import { DAY } from '../../data/time';
import { PRODUCTS } from '../../data/vocabulary/products';
import type { Tenant } from '../../world/tenant';
import { riskCredits } from '../dashboard/handlers';
import type { HandlerGroup } from '../types';
import { instancesOf } from './products';

const TERM_LEFT_MS = 214 * DAY;
const EXPIRING_MS = 60 * DAY;
const BANNER_LICENCES = new Map([
  ['last_essential', 'Essential features'],
  ['advanced_trial', 'Advanced features trial'],
  ['complimentary_credit', 'Complimentary credits'],
  ['paid_credit', 'Purchased credits'],
]);

/** A quarter more than is used, in round lots. */
const bought = (used: number, lot: number) => Math.max(1, Math.ceil((used * 1.25) / lot)) * lot;

function paidProducts(tenant: Tenant) {
  const instances = instancesOf(tenant);
  return Object.entries(PRODUCTS).flatMap(([id, { name, creditsEach }]) => {
    const assetCount = instances.find(({ productId }) => productId === id)?.assetCount;
    return assetCount && creditsEach ? { id, name, assetCount, creditsEach } : [];
  });
}

/** The scenario's licence banners say when those licences end. */
function licencesOf(tenant: Tenant): Schemas['Licence'][] {
  const { scenario, epochMs, clock } = tenant.world;
  const running = paidProducts(tenant).map(({ id, name, assetCount: used }) => ({
    id,
    name,
    used,
    seats: bought(used, 50),
    expires: epochMs + TERM_LEFT_MS,
  }));
  const ending = (scenario.banners.license ?? []).map(({ pid, status, days = 0, productName }) => ({
    id: pid,
    name: productName ?? BANNER_LICENCES.get(pid) ?? pid,
    expires: Math.max(0, status === 1 ? epochMs + days * DAY + 1 : epochMs - days * DAY),
  }));
  const others = running.filter(({ name }) => !ending.some((licence) => licence.name === name));
  return [...ending, ...others].map((licence) => {
    const left = licence.expires - clock.now();
    return {
      ...licence,
      status: left <= 0 ? 'expired' : left < EXPIRING_MS ? 'expiring' : 'active',
    };
  });
}

export const licenceHandlers = {
  listLicences: ({ query, tenant }) => listPage(licencesOf(tenant), query, ({ name }) => [name]),

  listCreditUsage({ query, tenant }) {
    const price = ({ name, assetCount, creditsEach }: ReturnType<typeof paidProducts>[number]) => ({
      name,
      assetCount,
      creditsEach,
      credits: assetCount * creditsEach,
    });
    const sum = (rows: Schemas['CreditUsage'][]) => rows.reduce((all, row) => all + row.credits, 0);
    const products = paidProducts(tenant).map(price);
    const rows = [...products, riskCredits(tenant)].filter(({ credits }) => credits > 0);
    return {
      ...listPage(rows, query, ({ name }) => [name]),
      balance: { purchased: bought(sum(products), 5_000), used: sum(rows) },
    };
  },
} satisfies HandlerGroup;
