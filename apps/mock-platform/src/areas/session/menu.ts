import type { Schemas } from '@parapet/api-contract';
import { hasRight } from '@parapet/platform-server/rights';
import { defaultMenu } from '../../data/menu/default';
import type { MenuSeed } from '../../data/menu/entry';
import { fullMenu } from '../../data/menu/full';
import { defineTenantState, type Tenant } from '../../world/tenant';

const SHIPPED = { default: defaultMenu, full: fullMenu };

const toSeed = ({ children, ...entry }: Schemas['MenuItem']): MenuSeed => ({
  entry,
  children: children?.map(toSeed),
});

/** The scenario's menu, without what the person's rights rule out. */
export function menuOf({ world, person, settings }: Tenant) {
  const { menu, denyMenu } = world.scenario;
  const isAllowed = ({ entry, right, needsCompanion }: MenuSeed) =>
    !denyMenu.includes(entry.id) &&
    (!right || hasRight(person.account.rights, right)) &&
    (!needsCompanion || Boolean(settings.aidialog));
  // Not a spread: on Node 20 each copy would get its own hidden class, which triples the check.
  const allowed = (seeds: MenuSeed[]): Schemas['MenuItem'][] =>
    seeds
      .filter(isAllowed)
      .map(({ entry, children }): Schemas['MenuItem'] =>
        children ? Object.assign({}, entry, { children: allowed(children) }) : entry,
      )
      .filter(({ children }) => children?.length !== 0);
  return allowed(typeof menu === 'string' ? SHIPPED[menu] : menu.map(toSeed));
}

export const previewsOf = defineTenantState(
  ({ world: { scenario } }) =>
    new Map(
      Object.entries(scenario.previews).map(
        ([preReleaseKey, { html, translations, ...record }]) => [
          preReleaseKey,
          { html, translations, record: { preReleaseKey, optIn: false, ...record } },
        ],
      ),
    ),
);
