import { ancestorsOf, asRow, isWanted } from '@parapet/platform-server/hunt/process-tree';
import type { HandlerGroup } from '../types';
import { actsOf } from './acts';
import { familyOf } from './family';

export const processTreeHandlers = {
  async getProcessLineage({ query, tenant: { catalog } }) {
    const { get, parentOf, profileOf, nodeOf } = familyOf(catalog);
    const process = get(query.processId);
    const { ancestors, cut } = await ancestorsOf(process, ({ ref }) => ref.id, parentOf);
    return {
      process: asRow(nodeOf(process)),
      ancestors: ancestors.map(nodeOf).map(asRow),
      cut,
      host: profileOf(process)?.host,
    };
  },

  listProcessChildren({ query, tenant: { catalog } }) {
    const { get, childrenOf, nodeOf } = familyOf(catalog);
    const children = childrenOf(get(query.processId))
      .map(nodeOf)
      .filter(isWanted(query))
      .sort((a, b) => (a.startedAt ?? 0) - (b.startedAt ?? 0));
    const { offset = 0, limit = 50 } = query;
    return { items: children.slice(offset, offset + limit).map(asRow), total: children.length };
  },

  listProcessActivity({ query: { processId, kind, offset = 0, limit = 50 }, tenant: { catalog } }) {
    const { get, nodeOf } = familyOf(catalog);
    const process = nodeOf(get(processId));
    const acts = actsOf(catalog, process);
    const counts = { file: 0, registry: 0, network: 0, other: 0 };
    for (const act of acts) counts[act.kind]++;
    const wanted = acts.filter((act) => !kind || act.kind === kind);
    return { process, counts, items: wanted.slice(offset, offset + limit), total: wanted.length };
  },
} satisfies HandlerGroup;
