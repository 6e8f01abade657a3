import { refuse } from '@parapet/platform-server/causes';
import { notFound } from '@parapet/platform-server/errors';
import { listPage } from '@parapet/platform-server/list-page';
import type { Tenant } from '../../world/tenant';
import { hasTag, isSameText, nameOf, valuesOf, withoutTag } from '../assets/tag-lists';
import { companyTags, knownTags, savedTags, tagsOf } from '../assets/tags';
import { claimName } from '../claim-name';
import type { HandlerGroup } from '../types';

const MOST_VALUES = 100;

const taggedHosts = (tenant: Tenant) =>
  tenant.catalog.objects.list('host').map(({ id }) => ({ id, tags: tagsOf(tenant, id) }));

export const tagValueHandlers = {
  listTagValues({ query, tenant }) {
    const counts = new Map<string, number>();
    for (const name of taggedHosts(tenant).flatMap(({ tags }) => valuesOf(tags).map(nameOf))) {
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    const rows = valuesOf(knownTags(tenant)).map((tag) => ({
      ...tag,
      hostCount: counts.get(nameOf(tag)) ?? 0,
    }));
    return listPage(rows, query, (tag) => [nameOf(tag)]);
  },

  addTagValue({ body, tenant }) {
    const known = valuesOf(knownTags(tenant));
    const [typed, value] = [body.label.trim(), body.value.trim()];
    const label = known.find((tag) => isSameText(tag.label, typed))?.label ?? typed;
    const names = known.map((tag) => ({ name: nameOf(tag) }));
    const target = claimName(nameOf({ label, value }), names, 'tag', 'value');
    if (known.filter((tag) => tag.label === label).length >= MOST_VALUES) {
      throw refuse(`A label can have at most ${MOST_VALUES} values.`, {
        reason: 'full',
        field: 'label',
        limit: MOST_VALUES,
      });
    }
    companyTags(tenant).tags.push({ labelName: label, tagValues: [{ value }] });
    tenant.audit({ action: 'Added a tag', target });
  },

  removeTagValue({ query: tag, tenant }) {
    if (!hasTag(knownTags(tenant), tag.label, tag.value)) throw notFound('tag', nameOf(tag));
    const hosts = taggedHosts(tenant).filter(({ tags }) => hasTag(tags, tag.label, tag.value));
    for (const { id, tags } of hosts) savedTags(tenant).set(id, withoutTag(tags, tag));
    companyTags(tenant).tags = withoutTag(companyTags(tenant).tags, tag);
    const detail = `Hosts that carried it: ${hosts.length}`;
    tenant.audit({ action: 'Removed a tag', target: nameOf(tag), detail });
  },
} satisfies HandlerGroup;
