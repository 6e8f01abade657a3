import type { Schemas } from '@parapet/api-contract';
import { schemaCheck } from '@parapet/api-contract/validators';
import { listPage } from '@parapet/platform-server/list-page';
import { requireVersion, versionOf } from '@parapet/platform-server/versions';
import { describeChanges } from '@parapet/platform-server/changes';
import { ref } from '../../data/scenarios/schema-parts';
import { MAIL_DOMAIN } from '../../data/vocabulary/company';
import { defineTenantState } from '../../world/tenant';
import type { HandlerGroup } from '../types';

const checkContact = schemaCheck(ref('CompanyContact'), 'closed');
const SHARED_MAILBOX = { name: 'Security team', email: `security@${MAIL_DOMAIN}` };

/** The scenario's account is the contact at first, unless the contract's stricter rules for one say no. */
const profileOf = defineTenantState(({ world }): { contact: Schemas['CompanyContact'] } => {
  const { account } = world.scenario;
  const user = { name: account.displayName, email: account.email };
  return { contact: checkContact(user, '').length === 0 ? user : SHARED_MAILBOX };
});

export const companyHandlers = {
  getCompany: ({ tenant, world }) => ({
    id: tenant.id,
    name: tenant.name,
    region: world.account.region,
    contact: profileOf(tenant).contact,
    contactVersion: versionOf(profileOf(tenant).contact),
  }),

  saveCompanyContact({ body, tenant }) {
    requireVersion(body.version, profileOf(tenant).contact, 'The contact');
    const { name, email, phone } = body;
    const before = profileOf(tenant).contact;
    const contact = {
      name: name.trim(),
      email,
      phone: phone?.trim() || undefined,
    };
    profileOf(tenant).contact = contact;
    const detail = describeChanges({
      Name: [before.name, contact.name],
      Email: [before.email, email],
      Phone: [before.phone, contact.phone],
    });
    tenant.audit({ action: 'Changed the company contact', target: contact.name, detail });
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
