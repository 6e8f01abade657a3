import type { Schemas } from '@parapet/api-contract';
import { badRequest } from '@parapet/platform-server/errors';
import { requireVersion, versionOf } from '@parapet/platform-server/versions';
import { COMPANY_TAGS, startingTags } from '../../data/details/tags';
import { defineTenantState, type Tenant } from '../../world/tenant';
import type { HandlerGroup } from '../types';

type Tag = Schemas['Tag'];

export const companyTags = defineTenantState(() => ({ tags: [...COMPANY_TAGS] }));
export const savedTags = defineTenantState(() => new Map<string, Tag[]>());

export function tagsOf(tenant: Tenant, hostId: string) {
  const host = tenant.catalog.get('host', hostId);
  return savedTags(tenant).get(host.id) ?? startingTags(host);
}

function trimmed(text: string, field: string) {
  if (!text.trim()) throw badRequest(`${field} must not be blank.`);
  return text.trim();
}

/** Each label once, with each of its values once. */
function merge(tags: Tag[]): Tag[] {
  const labels = new Map<string, Set<string>>();
  for (const { labelName, tagValues } of tags) {
    const label = trimmed(labelName, 'labelName');
    const values = labels.get(label) ?? new Set();
    for (const { value } of tagValues) values.add(trimmed(value, `A value of ${label}`));
    labels.set(label, values);
  }
  return [...labels].map(([labelName, values]) => ({
    labelName,
    tagValues: [...values].map((value) => ({ value })),
  }));
}

export const knownTags = (tenant: Tenant) =>
  merge([...companyTags(tenant).tags, ...[...savedTags(tenant).values()].flat()]).sort((a, b) =>
    a.labelName.localeCompare(b.labelName, 'en'),
  );

function assetTags(tenant: Tenant, assetID: string) {
  const tags = tagsOf(tenant, assetID);
  return { assetID, tags, version: versionOf(tags) };
}

export const tagHandlers = {
  queryAssetTags: ({ body, tenant }) => ({
    items: body.assetIDs.map((assetID) => assetTags(tenant, assetID)),
  }),

  listTags: ({ tenant }) => ({ items: knownTags(tenant) }),

  setAssetTags({ path, body, tenant }) {
    const { id, hostname, predefined_tags = [] } = tenant.catalog.describe('host', path.id);
    requireVersion(body.version, tagsOf(tenant, id), 'The list of tags');
    requireVersion(body.predefinedVersion, predefined_tags, 'The list of predefined tags');
    const tags = body.tags && merge(body.tags);
    const names = body.predefinedTags?.map((name) => trimmed(name, 'A predefined tag'));
    if (tags) savedTags(tenant).set(id, tags);
    if (names) {
      const group = { id: 'DS', tags: [...new Set(names)].map((name) => ({ name })) };
      const others = predefined_tags.filter((other) => other.id !== group.id);
      tenant.catalog.addObject({ kind: 'host', id, hostname, predefined_tags: [group, ...others] });
    }
    tenant.audit({ action: 'Changed tags', target: hostname });
    return assetTags(tenant, id);
  },
} satisfies HandlerGroup;
