import type { Schemas } from '@parapet/api-contract';
import { badRequest } from '@parapet/platform-server/errors';
import { requireVersion, versionOf } from '@parapet/platform-server/versions';
import { describeChanges } from '@parapet/platform-server/changes';
import { COMPANY_TAGS, startingTags } from '../../data/details/tags';
import { defineTenantState, type Tenant } from '../../world/tenant';
import type { HandlerGroup } from '../types';
import { isSameText, mergeTags, nameOf, valuesOf } from './tag-lists';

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

const tidy = ({ labelName, tagValues }: Tag): Tag => ({
  labelName: trimmed(labelName, 'labelName'),
  tagValues: tagValues.map(({ value }) => ({ value: trimmed(value, `A value of ${labelName}`) })),
});

/** The company's list, and what its hosts carry besides, but for one host if given. */
export function knownTags(tenant: Tenant, exceptHost?: string) {
  const carried = [...savedTags(tenant)].flatMap(([id, tags]) => (id === exceptHost ? [] : tags));
  return mergeTags([...companyTags(tenant).tags, ...carried]).sort((a, b) =>
    a.labelName.localeCompare(b.labelName, 'en'),
  );
}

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
    // A tag that only this host carries can still have its case corrected.
    const tags = body.tags && mergeTags(body.tags.map(tidy), knownTags(tenant, id));
    const names = body.predefinedTags
      ?.map((name) => trimmed(name, 'A predefined tag'))
      .filter((name, index, all) => all.findIndex((each) => isSameText(each, name)) === index);
    const before = tagsOf(tenant, id);
    const namesBefore = predefined_tags
      .find((group) => group.id === 'DS')
      ?.tags.map(({ name }) => name);
    if (tags) savedTags(tenant).set(id, tags);
    if (names) {
      const group = { id: 'DS', tags: names.map((name) => ({ name })) };
      const others = predefined_tags.filter((other) => other.id !== group.id);
      tenant.catalog.addObject({ kind: 'host', id, hostname, predefined_tags: [group, ...others] });
    }
    const detail = describeChanges({
      Tags: [valuesOf(before).map(nameOf), valuesOf(tags ?? before).map(nameOf)],
      'Predefined tags': [namesBefore, names ?? namesBefore],
    });
    tenant.audit({ action: 'Changed tags', target: hostname, detail });
    return assetTags(tenant, id);
  },
} satisfies HandlerGroup;
