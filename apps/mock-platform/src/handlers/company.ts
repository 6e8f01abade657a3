import type { Schemas } from '@parapet/api-contract';
import { schemaCheck } from '@parapet/api-contract/validators';
import { DAY } from '../fixtures/time';
import { MAIL_DOMAIN } from '../fixtures/vocabulary/company';
import { PRODUCTS } from '../fixtures/vocabulary/products';
import { ref } from '../scenarios/schema-parts';
import { defineState } from '../world/state';
import type { Tenant } from '../world/tenant';
import { riskCredits } from './dashboard';
import { listPage } from '@parapet/platform-server/list-page';
import { instancesOf } from './products';
import type { HandlerGroup } from './types';

const TERM_LEFT_MS = 214 * DAY;
const EXPIRING_MS = 60 * DAY;
const BANNER_LICENCES = new Map([
  ['last_essential', 'Essential features'],
  ['advanced_trial', 'Advanced features trial'],
  ['complimentary_credit', 'Complimentary credits'],
  ['paid_credit', 'Purchased credits'],
]);

const checkContact = schemaCheck(ref('CompanyContact'), 'closed');
const SHARED_MAILBOX = { name: 'Security team', email: `security@${MAIL_DOMAIN}` };

/** The user is the contact at first, unless the contract's stricter rules for one say no. */
const profileOf = defineState(({ world: { account } }): { contact: Schemas['CompanyContact'] } => {
  const user = { name: account.displayName, email: account.email };
  return { contact: checkContact(user, '').length === 0 ? user : SHARED_MAILBOX };
});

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

export const companyHandlers = {
  getCompany: ({ tenant, world }) => ({
    id: tenant.id,
    name: tenant.name,
    region: world.account.region,
    contact: profileOf(tenant).contact,
  }),

  saveCompanyContact(call) {
    const { name, email, phone } = call.body;
    profileOf(call.tenant).contact = {
      name: name.trim(),
      email,
      phone: phone?.trim() || undefined,
    };
    call.world.audit(call, { action: 'Changed the company contact', target: name.trim() });
  },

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

  listAuditLog({ query, tenant }) {
    const { from = 0, to = Infinity } = query;
    const rows = tenant.auditLog.filter(
      ({ time }) => time >= from * 1000 && time < (to + 1) * 1000,
    );
    // A world that stands still gives many entries the same time.
    if (query.sort === 'time' && query.order !== 'desc') rows.reverse();
    return listPage(rows, query, (row) => [row.actor, row.action, row.target, row.detail]);
  },
} satisfies HandlerGroup;
