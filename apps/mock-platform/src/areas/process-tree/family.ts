import type { Schemas } from '@parapet/api-contract';
import { notFound } from '@parapet/platform-server/errors';
import { worstAlerts } from '@parapet/platform-server/hunt/process-tree';
import { describeObject } from '../../data/details/describe';
import type { Entry } from '../../data/entries';
import type { Catalog } from '../../world/catalog/catalog';

/** A scenario may name a parent that it does not give, which then has no entry. */
export interface Member {
  ref: Schemas['ObjectRef'];
  entry?: Entry<'process'>;
}

/** A tenant's processes, by who started whom. */
export function familyOf(catalog: Catalog) {
  const { objects, view } = catalog;
  const memberOf = (entry: Entry<'process'>): Member => ({ ref: view.ref(entry), entry });

  function parentOf({ entry }: Member): Member | undefined {
    const given = entry?.given as Partial<Schemas['ProcessProfile']> | undefined;
    const ref = given?.parent ?? (entry?.facts?.parent && view.ref(entry.facts.parent));
    const known = ref && objects.find('process', ref.id);
    return known ? memberOf(known) : ref && { ref };
  }

  const branches = new Map<string, { parent: Member; children: Member[] }>();
  for (const child of objects.list('process').map(memberOf)) {
    const parent = parentOf(child);
    if (!parent || parent.ref.id === child.ref.id) continue;
    const branch = branches.get(parent.ref.id) ?? { parent, children: [] };
    branch.children.push(child);
    branches.set(parent.ref.id, branch);
  }
  const childrenOf = ({ ref }: Member) => branches.get(ref.id)?.children ?? [];
  const profileOf = ({ entry }: Member) => entry && describeObject(entry, view);

  function get(id: string) {
    const entry = objects.find('process', id);
    const member = entry ? memberOf(entry) : branches.get(id)?.parent;
    if (!member) throw notFound('process', id);
    return member;
  }

  function nodeOf(member: Member): Schemas['ProcessNode'] {
    const profile = profileOf(member);
    const alerts = (member.entry?.alerts ?? []).map(({ id }) => {
      const { name, score, level, status } = catalog.alerts.summarise(catalog.alerts.get(id));
      return { id, name, score, level, status };
    });
    return {
      id: member.ref.id,
      name: member.ref.name,
      pid: profile?.pid,
      path: profile?.fullPath ?? undefined,
      commandLine: profile?.commandLine ?? undefined,
      user: profile?.user?.name,
      startedAt: profile?.eventTime,
      childCount: childrenOf(member).length,
      ...worstAlerts(alerts),
    };
  }

  return { get, parentOf, childrenOf, profileOf, nodeOf };
}
