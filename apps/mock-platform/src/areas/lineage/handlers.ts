import { badRequest, notFound } from '@parapet/platform-server/errors';
import { lineageEntries, lineageNode } from '../../data/details/lineage';
import type { Movement } from '../../data/entries';
import type { Catalog } from '../../world/catalog/catalog';
import type { Tenant } from '../../world/tenant';
import { dataPolicyName } from '../policies/data-policies';
import type { HandlerGroup } from '../types';

function movement(catalog: Catalog, edgeId: string) {
  const found = catalog.movements.get(edgeId);
  if (!found) throw notFound('lineage edge', edgeId);
  return found;
}

const originOf = (copy: Movement): Movement => (copy.source ? originOf(copy.source) : copy);

function nodeOf(tenant: Tenant, copy: Movement) {
  const node = lineageNode(copy, tenant.catalog.view);
  const matchedPolicies = node.matchedPolicies?.map(({ policyId, policyName }) => ({
    policyId,
    policyName: dataPolicyName(tenant, policyId) ?? policyName,
  }));
  return { ...node, matchedPolicies };
}

export const lineageHandlers = {
  getDataLineage({ query: { edgeId, entryId }, tenant }) {
    if (!edgeId && !entryId) throw badRequest('Give an edgeId or an entryId.');
    const { catalog } = tenant;
    const all = [...catalog.movements.values()];
    const start = edgeId
      ? movement(catalog, edgeId)
      : all.find((copy) => lineageEntries(copy).some(({ entry_id }) => entry_id === entryId));
    if (!start) throw notFound('lineage entry', String(entryId));
    const copies = all.filter((copy) => originOf(copy) === originOf(start));
    return {
      movements: copies
        .sort((a, b) => b.ago - a.ago)
        .map((copy) => ({
          node: nodeOf(tenant, copy),
          file: catalog.view.ref(copy.file),
          sourceEdgeId: copy.source?.edgeId,
        })),
    };
  },
  getLineageNodes: ({ body, tenant }) => ({
    nodes: body.edge_ids.map((edgeId) => nodeOf(tenant, movement(tenant.catalog, edgeId))),
  }),
  getLineageEntries: ({ query, tenant }) => ({
    entries: lineageEntries(movement(tenant.catalog, query.edgeId)),
  }),
  getObjectGroup: ({ body, tenant }) => tenant.catalog.describe('group', body.payload),
} satisfies HandlerGroup;
